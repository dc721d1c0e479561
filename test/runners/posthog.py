"""Takes the place of the telemetry library, which cua's packages call even when telemetry is turned off."""

from unittest.mock import MagicMock


def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return MagicMock()
