"""Grades attempts at one task: in Python where it has only raw checks, and else by rea's own evaluator in Node."""

from __future__ import annotations

from collections.abc import Iterable

from .embedded import EmbeddedData, Grade
from .homes import Home

__all__ = ["Grade", "Grader"]


class Grader:
    def __init__(self, data: EmbeddedData) -> None:
        self._data = data

    def grade(self, home: Home) -> Grade:
        return self.grade_all([home])[0]

    def grade_all(self, homes: Iterable[Home]) -> list[Grade]:
        # Each is imported only where it is used, since compiling a module costs more than grading a small home.
        if program := self._data.get("node"):
            from .node_grader import grade_in_node

            return grade_in_node(program, self._data["limits"], homes)
        from .raw_grader import RawGrader

        return list(map(RawGrader(self._data).grade, homes))
