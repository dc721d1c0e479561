"""Grades attempts at a task of raw checks. src/grade/grade-attempt.ts is the twin."""

from __future__ import annotations

import sys

from .checks import CHECK_KINDS
from .embedded import CheckResult, EmbeddedBaseline, EmbeddedData, Grade, PartResult, ScoredPart
from .home_documents import HomeDocuments
from .homes import Home
from .model import Check, Grading, Verdict
from .outside_plugins import register_plugins
from .reply import OUTCOME_ID, outcome_verdict

# Tree walks recurse, and Python's default limit is too low for the deepest tree that the limits allow.
_FRAMES_PER_LEVEL = 16


class RawGrader:
    def __init__(self, data: EmbeddedData) -> None:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000 + _FRAMES_PER_LEVEL * data["limits"]["depth"]))
        register_plugins(data.get("plugins", []))
        self._data = data
        self._seed = EmbeddedBaseline(data.get("seed", {}))
        self._demonstration = EmbeddedBaseline(data.get("demonstration", {}))

    def grade(self, home: Home) -> Grade:
        def evaluate(check: Check) -> Verdict:
            return CHECK_KINDS[str(check["kind"])](check, grading)

        attempt = HomeDocuments(home, self._data["limits"])
        grading = Grading(attempt, self._seed, self._demonstration, evaluate)
        results = [_result(str(check["id"]), evaluate(check)) for check in self._data["checks"]]
        if outcome := outcome_verdict(self._data["expected_outcome"], attempt):
            results.append(_result(OUTCOME_ID, outcome))
        misses = {result["id"] for result in results if not result["passed"]}
        if not self._data["parts"]:
            return {"passed": not misses, "score": int(not misses), "results": results}
        score, parts = _credit_for(self._data["parts"], misses)
        return {"passed": not misses, "score": score, "results": results, "parts": parts}


def _credit_for(scored: list[ScoredPart], misses: set[str]) -> tuple[float, list[PartResult]]:
    """A miss that belongs to no part is a guard's, and forfeits all credit."""
    parts: list[PartResult] = [
        {"name": part["name"], "weight": part["weight"], "passed": misses.isdisjoint(part["checks"])} for part in scored
    ]
    # Not `sum`, which from Python 3.12 on rounds otherwise than JavaScript's additions.
    earned = total = 0.0
    for part in parts:
        earned += part["weight"] * part["passed"]
        total += part["weight"]
    guarded = misses.issubset(check for part in scored for check in part["checks"])
    return (earned / total if guarded else 0), parts


def _result(check_id: str, verdict: Verdict) -> CheckResult:
    return {"id": check_id, "passed": verdict.passed, "decided": verdict.decided, "reason": verdict.reason}
