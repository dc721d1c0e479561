"""Validations and conditional formats. Pasting cuts their ranges into pieces, which are joined again here."""

from __future__ import annotations

from typing import NamedTuple

from ...model import Element
from ..office_attributes import present
from .addresses import Area, area_name
from .budget import Budget, byte_length
from .formatting import Settings
from .formula import shift_formula
from .members import member
from .regions import union


class RangeRule(NamedTuple):
    """The setting `formula` is canonical, as it reads in the first cell of `base`."""

    tag: str
    settings: Settings
    base: Area


class RangeRules:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._groups: dict[tuple[str, frozenset[tuple[str, str]]], list[Area]] = {}

    def areas_of(self, rule: RangeRule) -> list[Area]:
        """The areas where the rule holds, for the caller to add to."""
        formula = shift_formula(rule.settings.get("formula") or "", -rule.base.top, -rule.base.left)
        settings = present({**rule.settings, "formula": formula})
        return self._groups.setdefault((rule.tag, frozenset(settings.items())), [])

    def add(self, rule: RangeRule, areas: list[Area]) -> None:
        self._budget.steps(len(areas))
        self.areas_of(rule).extend(areas)

    def elements(self) -> list[Element]:
        found: list[Element] = []
        for (tag, items), areas in self._groups.items():
            settings = dict(sorted(items))
            for area in union(areas, self._budget):
                self._budget.copies(1, byte_length("".join(settings.values())))
                formula = shift_formula(settings.get("formula", ""), area.top, area.left)
                found.append(member(tag, {"range": area_name(area), **settings, "formula": formula}))
        return found
