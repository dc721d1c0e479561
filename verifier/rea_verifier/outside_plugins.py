"""Registers the Python modules of outside plugins.

A module offers `CHECK_KINDS` or `READERS`, shaped as the built-in lists of those names are. What
it offers is asked before the built-in ones, and replaces one of the same name.
"""

from __future__ import annotations

from importlib import import_module

from .checks import CHECK_KINDS
from .model import FormatReader
from .readers import READERS


def register_plugins(names: list[str]) -> None:
    """The first of `names` wins."""
    for name in reversed(names):
        module = import_module(f".{name}", __package__)
        CHECK_KINDS.update(getattr(module, "CHECK_KINDS", {}))
        _put_first(READERS, getattr(module, "READERS", []))


def _put_first(registered: list[FormatReader], offered: list[FormatReader]) -> None:
    names = {one.name for one in offered}
    registered[:] = [*offered, *(one for one in registered if one.name not in names)]
