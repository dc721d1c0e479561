"""value_equals and value_absent."""

from __future__ import annotations

import math

from ..checked_view import resolve_in_file, unresolved_verdict
from ..json_values import is_number, json_equal, preview
from ..model import Check, Grading, Json, Verdict, failed, passed, undecided
from ..numerals import parse_decimal
from ..pointers import Found


def value_equals(check: Check, grading: Grading) -> Verdict:
    file, pointer, tolerance = check["file"], check["pointer"], check.get("tolerance")
    found = resolve_in_file(check, grading.attempt)
    wanted = f"{preview(check['value'])}{f' (within {tolerance})' if tolerance else ''} at {pointer}"
    if not isinstance(found, Found):
        return unresolved_verdict(wanted, found)
    if found.partial:
        return undecided(f"wanted {wanted} in {file}, but the view holds only part of that value")
    if _matches(found.value, check["value"], tolerance):
        return passed(f"in {file}, {pointer} is {preview(found.value)}")
    cause = "" if tolerance is None else _why_no_number(found.value)
    return failed(f"wanted {wanted} in {file}, found {preview(found.value)}{cause}")


def value_absent(check: Check, grading: Grading) -> Verdict:
    found, wanted = resolve_in_file(check, grading.attempt), f"nothing at {check['pointer']}"
    if isinstance(found, Found):
        return failed(f"wanted {wanted} in {check['file']}, found {preview(found.value)}")
    return passed(found.reason) if found.status == "absent" else unresolved_verdict(wanted, found)


def _as_number(value: Json) -> float | None:
    if isinstance(value, str):
        return parse_decimal(value)
    try:
        return float(value) if is_number(value) else None
    except OverflowError:
        return math.inf


def _matches(found: Json, value: Json, tolerance: Json) -> bool:
    if not is_number(tolerance):
        return json_equal(found, value)
    number, wanted = _as_number(found), _as_number(value) if is_number(value) else None
    return number is not None and wanted is not None and abs(number - wanted) <= tolerance


def _why_no_number(found: Json) -> str:
    if _as_number(found) is not None:
        return ""
    has_comma = isinstance(found, str) and parse_decimal(found.replace(",", ".", 1)) is not None
    return f", which is not a number{': it has a decimal comma, and only a point is read' if has_comma else ''}"
