"""An SVG element with all that it takes from those around it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from ..model import Element, UnreadableError
from .svg_geometry import Box, Fields, Matrix, length_of, transformed
from .svg_source import Source
from .svg_style import Lineage, Style, Stylesheet

_Result = TypeVar("_Result")


@dataclass
class Page:
    """What all of a drawing's elements share. Definitions are known by their `id()`."""

    source: Source
    sheet: Stylesheet
    width: float
    height: float
    millimetres: float
    entered: set[int] = field(default_factory=lambda: set())
    descriptions: dict[int, str] = field(default_factory=lambda: {})

    def borrowing(self, definition: Element, draw: Callable[[], _Result]) -> _Result | None:
        """Draws a definition for one who uses it, unless that would go round in a circle."""
        if id(definition) in self.entered:
            return None
        self.entered.add(id(definition))
        result = draw()
        self.entered.remove(id(definition))
        return result


@dataclass
class Figure:
    """A member of the content view in the making."""

    tag: str
    fields: Fields
    box: Box | None
    children: list[Element | str] | None = None


class Scope(NamedTuple):
    page: Page
    node: Element
    parent: Lineage | None
    style: Style
    matrix: Matrix
    depth: int

    def enter(self, node: Element) -> Scope:
        page = self.page
        limit = page.source.limits["depth"]
        if self.depth > limit:
            raise UnreadableError("too_deep", f"it is nested deeper than the limit depth ({limit})")
        if page.entered:
            page.source.spend(_cost_of(node))
        parent = Lineage(self.node, self.parent)
        style = self.style.of(Lineage(node, parent), page.sheet)
        matrix = transformed(self.matrix, node["attributes"].get("transform"))
        return Scope(page, node, parent, style, matrix, self.depth + 1)

    def across(self, name: str, fallback: float = 0.0) -> float:
        return length_of(self.node["attributes"].get(name), fallback, self.page.width, self.style.font_size)

    def down(self, name: str, fallback: float = 0.0) -> float:
        return length_of(self.node["attributes"].get(name), fallback, self.page.height, self.style.font_size)

    def area(self) -> Box:
        x, y = self.across("x"), self.down("y")
        return x, y, x + self.across("width"), y + self.down("height")


def _cost_of(node: Element) -> int:
    """An embedded picture is only hashed, which costs less than reading a path of its length."""
    size = 0
    for part in [*node["attributes"].values(), *node["children"]]:
        size += 1 if not isinstance(part, str) else len(part) // 20 if part.startswith("data:") else len(part)
    return 20 + size // 10
