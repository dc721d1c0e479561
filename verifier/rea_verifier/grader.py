"""Grades attempts at one task."""

from __future__ import annotations

import sys
from typing import TypedDict

from .checks import CHECK_KINDS
from .embedded import EmbeddedBaseline, EmbeddedData, PackedTrees
from .home_documents import HomeDocuments
from .homes import Home
from .model import Check, Grading, Verdict
from .outside_plugins import register_plugins

# Tree walks recurse, and Python's default limit is too low for the deepest tree that the limits allow.
_FRAMES_PER_LEVEL = 16


class CheckResult(TypedDict):
    id: str
    passed: bool
    decided: bool
    reason: str


class Grade(TypedDict):
    passed: bool
    score: float
    results: list[CheckResult]


class Grader:
    def __init__(self, data: EmbeddedData) -> None:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000 + _FRAMES_PER_LEVEL * data["limits"]["depth"]))
        register_plugins(data["plugins"])
        trees = PackedTrees(data["trees"])
        self._data = data
        self._seed = EmbeddedBaseline(data["seed"], trees, data["rules"])
        self._demonstration = EmbeddedBaseline(data["demonstration"], trees, data["rules"])

    def grade(self, home: Home) -> Grade:
        def evaluate(check: Check) -> Verdict:
            return CHECK_KINDS[str(check["kind"])](check, grading)

        attempt = HomeDocuments(home, self._data["limits"], self._data["rules"])
        grading = Grading(attempt, self._seed, self._demonstration, evaluate)
        results = [
            _result(str(check.get("id", f"check-{number}")), evaluate(check))
            for number, check in enumerate(self._data["checks"], 1)
        ]
        passed = all(result["passed"] for result in results)
        return {"passed": passed, "score": int(passed), "results": results}


def _result(check_id: str, verdict: Verdict) -> CheckResult:
    return {"id": check_id, "passed": verdict.passed, "decided": verdict.decided, "reason": verdict.reason}
