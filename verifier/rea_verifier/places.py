"""Where an element stands in its tree."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import repeat
from typing import cast

from .elements import child_elements, own_text
from .model import Element

TEXT = "#text"


class Place:
    __slots__ = ("_key", "answers", "element", "index", "parent")

    def __init__(self, element: Element, parent: Place | None = None, index: int = 0) -> None:
        self.element = element
        self.parent = parent
        self.index = index
        # What a pattern's conditions gave here, since each of its children may ask again.
        self.answers: dict[object, bool] | None = None
        self._key: str | None = None

    def holds_elements(self) -> bool:
        return dict in map(type, self.element["children"])

    def members(self) -> tuple[Sequence[int], list[Element]]:
        """The child elements' positions, and the elements."""
        nodes = self.element["children"]
        if str not in map(type, nodes):
            return range(len(nodes)), cast("list[Element]", nodes)
        return [n for n, child in enumerate(nodes) if not isinstance(child, str)], child_elements(self.element)

    def children(self, start: int = 0, stop: int | None = None) -> list[Place]:
        """The child elements, or a slice of them."""
        positions, members = self.members()
        return list(map(Place, members[start:stop], repeat(self), positions[start:stop]))

    def key(self) -> str:
        """It starts with its ancestors' keys."""
        if self._key is None:
            self._key = f"{self.parent.key()}{self.index}/" if self.parent else "/"
        return self._key


def field_of(element: Element, field: str) -> str | None:
    return (own_text(element) or None) if field == TEXT else element["attributes"].get(field)
