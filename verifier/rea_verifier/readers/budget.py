"""Bounds the memory of one file's views together, however many entries or tables it has."""

from __future__ import annotations

from collections.abc import Callable

from ..model import Limits, UnreadableError

_DEFAULT_ELEMENTS = 1_000_000
_VALUES_PER_ELEMENT = 7


def scaled_by_elements(factor: int, limits: Limits) -> int:
    """A safeguard that rises with the limit `elements`, but never falls below its default."""
    return factor * max(limits["elements"], _DEFAULT_ELEMENTS)


def memory_budget(limits: Limits) -> Callable[[int], None]:
    budget = max(scaled_by_elements(_VALUES_PER_ELEMENT, limits), limits["lines"])
    spent = 0

    def spend(values: int) -> None:
        nonlocal spent
        spent += values
        if spent > budget:
            raise UnreadableError("too_many", f"the file holds more than the limit of {budget} values in all")

    return spend
