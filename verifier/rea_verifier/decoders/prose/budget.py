"""Bounds what repeat counts and shared parts may add to a tree, beyond what the file spells out."""

from __future__ import annotations

from ...model import Element, Limits
from ...readers.failures import past_limit

_BYTES_PER_ELEMENT = 64


class Budget:
    def __init__(self, limits: Limits) -> None:
        self._limit = limits["elements"]
        self._spent = 0

    def spend(self, amount: int) -> None:
        self._spent += amount
        if self._spent > self._limit:
            raise past_limit("elements", self._limit)

    def shared(self, made: Element) -> Element:
        """For an element made from a part that any number of others may use too."""
        self.spend(_size_of(made))
        return made

    def repeat(self, made: Element, count: int) -> list[Element]:
        if count <= 1:
            return [made]
        self.spend((count - 1) * _size_of(made))
        return [made] * count


def _size_of(made: Element) -> int:
    size = 1
    for child in made["children"]:
        size += len(child.encode()) // _BYTES_PER_ELEMENT if isinstance(child, str) else _size_of(child)
    return size
