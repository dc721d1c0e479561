"""The comparison that the counting kinds share: `equals`, `at_least` and `at_most`."""

from __future__ import annotations

import math
from typing import cast

from .model import Check, Verdict, failed, passed, undecided


def explain_count(check: Check) -> str:
    if "equals" in check:
        return f"exactly {check['equals']}"
    if "at_least" in check and "at_most" in check:
        return f"between {check['at_least']} and {check['at_most']}"
    return f"at least {check['at_least']}" if "at_least" in check else f"at most {check.get('at_most')}"


def count_verdict(check: Check, count: int, counted: str, truncated: bool) -> Verdict:
    """`counted` says what and where. A truncated view never passes a count."""
    at_least = cast(float, check.get("at_least", check.get("equals", 0)))
    at_most = cast(float, check.get("at_most", check.get("equals", math.inf)))
    wanted = f"wanted {counted} to number {explain_count(check)}"
    if truncated and count <= at_most:
        return undecided(f"{wanted}, but the view is truncated; it holds {count}")
    return passed(f"{counted} number {count}") if at_least <= count <= at_most else failed(f"{wanted}, found {count}")
