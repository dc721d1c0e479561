"""A sheet's rows or its columns, as far as they have settings."""

from __future__ import annotations

from ...elements import element
from ...model import Element
from ..office_attributes import Attributes, present
from .addresses import COLUMNS, ROWS, column_name
from .budget import Budget
from .formatting import flag, measure

_MOST_LISTED = 64


class Lines:
    def __init__(self, tag: str) -> None:
        self.breaks: list[int] = []
        self._tag = tag
        self._runs: list[tuple[int, int, Attributes]] = []

    def add(self, first: int, count: int, size: float | None, hidden: bool, level: int) -> None:
        """`size` is in points, and only where a user set it. `level` counts the outline groups around them."""
        if size is None and not hidden and level <= 0:
            return
        extent, total = ("height", ROWS) if self._tag == "row" else ("width", COLUMNS)
        last = min(first + count, total) - 1
        if first < 0 or last < first:
            return
        settings = present({extent: measure(size), "hidden": flag(hidden), "level": str(level) if level > 0 else None})
        if self._runs and self._runs[-1][1:] == (first - 1, settings):
            first = self._runs.pop()[0]
        self._runs.append((first, last, settings))

    def break_names(self) -> str:
        return " ".join(map(self._name, self.breaks))

    def elements(self, budget: Budget) -> list[Element]:
        found: list[Element] = []
        for first, last, settings in self._runs:
            if last - first >= _MOST_LISTED:
                addresses = [f"{self._name(first)}:{self._name(last)}"]
            else:
                budget.copies(last - first)
                addresses = [self._name(index) for index in range(first, last + 1)]
            found += [element(self._tag, {"address": address, **settings}) for address in addresses]
        return found

    def _name(self, index: int) -> str:
        return str(index + 1) if self._tag == "row" else column_name(index % COLUMNS)
