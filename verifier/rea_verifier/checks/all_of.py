"""all_of, for an edit to more files than a task has checks."""

from __future__ import annotations

from typing import cast

from ..model import Check, Grading, Verdict, passed


def all_of(check: Check, grading: Grading) -> Verdict:
    doubt: Verdict | None = None
    for member in cast("list[Check]", check["checks"]):
        verdict = grading.evaluate(member)
        if not verdict.decided:
            doubt = doubt or verdict
        elif not verdict.passed:
            return verdict
    return doubt or passed("each of its checks holds")
