"""Where paragraphs stand."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from .look import Look


class ListPlace(NamedTuple):
    style: str | None
    level: int
    labelled: bool


class Setting(NamedTuple):
    """In a shape, paragraphs start from its look, which may depend on their level in a list."""

    shape_look: Callable[[int], Look] | None = None
    listed: ListPlace | None = None


IN_TEXT = Setting()
