"""Shapes, on a slide or in a text."""

from __future__ import annotations

import math
import re
from typing import NamedTuple

from ...elements import element
from ...model import Element
from ..office_attributes import Attributes, either, present
from ..office_measures import rounded
from .blocks import settled
from .formatting import centimetres

_ROLES = {
    "rect": "rectangle",
    "roundRect": "rounded rectangle",
    "round-rectangle": "rounded rectangle",
    "circle": "ellipse",
    "connector": "line",
    "straightConnector1": "line",
    "isosceles-triangle": "triangle",
    "right-arrow": "rightArrow",
    "left-arrow": "leftArrow",
    "up-arrow": "upArrow",
    "down-arrow": "downArrow",
}
_PLACEHOLDERS = ("title", "subtitle", "body")
_AUTOMATIC_NAME = re.compile(r"[A-Za-z ]+[0-9]{1,3}")


class Box(NamedTuple):
    """In points, before the shape is turned `rotation` degrees anticlockwise about its centre."""

    x: float | None = None
    y: float | None = None
    width: float | None = None
    height: float | None = None
    rotation: float = 0


class Outline(NamedTuple):
    """`grows` says how the application sizes the shape to its text: `down`, `right` or `outwards`."""

    kind: str
    fill: str | None
    line: str | None
    line_width: float | None = None
    grows: str | None = None


def shape(look: Outline, box: Box, labels: Attributes, blocks: list[Element]) -> list[Element]:
    """Nothing for an empty placeholder or text box, which no audience sees."""
    outline = _ROLES.get(look.kind, look.kind)
    fill = "none" if outline == "line" else either(look.fill, "none")
    line = either(look.line, "none")
    role = "text box" if outline == "rectangle" and fill == line == "none" else outline
    content = settled(blocks)
    if role in (*_PLACEHOLDERS, "text box") and not any(block["children"] for block in content):
        return []
    attributes = {
        "role": role,
        **labels,
        **box_attributes(box),
        **({} if role in _PLACEHOLDERS or not content else _growth(look.grows, box)),
        "fill": fill,
        "line": line,
        "line_width": "" if line == "none" else rounded(look.line_width or 0, 2),
    }
    return [element("shape", present(attributes), [*content])]


def box_attributes(box: Box) -> Attributes:
    rotation = box.rotation
    turn = rounded(rotation - 360 * float(math.floor(rotation / 360)), 1) if math.isfinite(rotation) else "NaN"
    lengths = {name: centimetres(length) for name, length in zip(("x", "y", "width", "height"), box, strict=False)}
    return present({**lengths, "rotation": "" if turn in ("0", "360") else turn})


def given_name(name: str | None) -> str | None:
    """Applications make up names such as `Image1` and `TextBox 3`, and renumber them."""
    return None if name is None or _AUTOMATIC_NAME.fullmatch(name) else name


def _growth(grows: str | None, box: Box) -> dict[str, str | None]:
    if grows in (None, "down"):
        return {"fits": grows and "height"}
    x, width = box.x or 0, box.width or 0
    return {"fits": "both", "anchor_x": centimetres(x if grows == "right" else x + width / 2)}
