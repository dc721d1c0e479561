"""Where an element stands in its tree."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from .elements import own_text
from .model import Element

TEXT = "#text"


class Place:
    __slots__ = ("element", "index", "parent")

    def __init__(self, element: Element, parent: Place | None = None, index: int = 0) -> None:
        self.element = element
        self.parent = parent
        self.index = index

    def children(self, start: int = 0, stop: int | None = None) -> list[Place]:
        """The child elements, or a slice of them."""
        nodes = self.element["children"]
        positions = [n for n, child in enumerate(nodes) if not isinstance(child, str)][start:stop]
        return [Place(cast(Element, nodes[n]), self, n) for n in positions]

    def walk(self) -> Iterator[Place]:
        """The place and everything under it, in document order."""
        pending: list[Place] = [self]
        while pending:
            place = pending.pop()
            yield place
            pending.extend(reversed(place.children()))

    def key(self) -> str:
        """It starts with its ancestors' keys."""
        return f"{self.parent.key()}{self.index}/" if self.parent else "/"


def field_of(element: Element, field: str) -> str | None:
    return (own_text(element) or None) if field == TEXT else element["attributes"].get(field)
