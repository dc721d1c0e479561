"""any_of, for a request that has several right outcomes."""

from __future__ import annotations

from typing import cast

from ..model import Check, Grading, Verdict


def any_of(check: Check, grading: Grading) -> Verdict:
    misses: list[Verdict] = []
    for alternative in cast("list[Check]", check["checks"]):
        verdict = grading.evaluate(alternative)
        if verdict.passed:
            return verdict
        misses.append(verdict)
    reasons = "; ".join(f"({number}) {miss.reason}" for number, miss in enumerate(misses, 1))
    return Verdict(False, all(miss.decided for miss in misses), f"no alternative holds: {reasons}")
