"""Registers the Python modules of outside plugins.

A module offers any of `CHECK_KINDS`, `READERS` and `DECODERS`, shaped as the built-in lists of those names are. What
it offers is asked before the built-in ones, and replaces one of the same name.
"""

from __future__ import annotations

from importlib import import_module
from typing import TypeVar

from .checks import CHECK_KINDS
from .model import ContentDecoder, FormatReader
from .readers import READERS

Named = TypeVar("Named", FormatReader, ContentDecoder)


def register_plugins(names: list[str]) -> None:
    """The first of `names` wins."""
    for name in reversed(names):
        module = import_module(f".{name}", __package__)
        CHECK_KINDS.update(getattr(module, "CHECK_KINDS", {}))
        _put_first(READERS, getattr(module, "READERS", []))
        if hasattr(module, "DECODERS"):
            from .decoders import DECODERS

            _put_first(DECODERS, module.DECODERS)


def _put_first(registered: list[Named], offered: list[Named]) -> None:
    names = {one.name for one in offered}
    registered[:] = [*offered, *(one for one in registered if one.name not in names)]
