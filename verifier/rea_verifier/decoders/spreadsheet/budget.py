"""Bounds the work that a few bytes can ask for: repeat counts, shared formulas, ranges laid over each other."""

from __future__ import annotations

from ...model import Limits, UnreadableError

_STEPS_PER_ELEMENT = 5


class Budget:
    def __init__(self, limits: Limits) -> None:
        self._limit = limits["elements"]
        self._left = self._limit * _STEPS_PER_ELEMENT

    def steps(self, count: int) -> None:
        self._left -= count
        if self._left < 0:
            cause = f"its repeats and ranges expand to more than the limit elements ({self._limit})"
            raise UnreadableError("too_many", cause)

    def copies(self, count: int, characters: int = 0) -> None:
        """Elements that the file doesn't spell out, each holding this many characters."""
        self.steps(count * (_STEPS_PER_ELEMENT + (characters >> 4)))


def byte_length(text: str) -> int:
    """A length that both evaluators agree on."""
    return len(text.encode())
