"""Where shapes lie."""

from __future__ import annotations

from typing import NamedTuple

from ..numerals import parse_decimal
from ..places import Place
from .meaning import Meaning


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


def box_of(place: Place, meaning: Meaning) -> Box | None:
    """None unless a `box` rule says, and the shape has all four numbers."""
    for rule in meaning.rules_at("box", place)[-1:]:
        held = place.element["attributes"]
        x, y, width, height = (parse_decimal(held.get(str(rule.get(key)), "")) for key in ("x", "y", "width", "height"))
        if x is not None and y is not None and width is not None and height is not None:
            return Box(x, y, x + width, y + height)
    return None


def are_apart(a: Box | None, b: Box | None) -> bool:
    """Neither can hide any of the other. What has no box may lie anywhere."""
    if a is None or b is None:
        return False
    return a.right < b.left or b.right < a.left or a.bottom < b.top or b.bottom < a.top
