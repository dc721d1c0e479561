"""lines_present, lines_absent and line_count."""

from __future__ import annotations

from typing import TypedDict, cast

from ..checked_view import checked_view
from ..counts import count_verdict
from ..json_values import preview, preview_list
from ..model import Check, Grading, Verdict, failed, passed, undecided


class _LinesView(TypedDict):
    lines: list[str]
    truncated: bool


def _lines_view(check: Check, grading: Grading) -> _LinesView | Verdict:
    reading = checked_view(check, grading.attempt, "lines")
    if reading is None:
        return {"lines": [], "truncated": False}
    return reading if isinstance(reading, Verdict) else cast(_LinesView, reading.view)


def lines_present(check: Check, grading: Grading) -> Verdict:
    view, lines = _lines_view(check, grading), cast("list[str]", check["lines"])
    if isinstance(view, Verdict):
        return view
    held = set(view["lines"])
    missing = [line for line in lines if line not in held]
    if not missing:
        return passed(f"{check['file']} has the lines {preview_list(lines)}")
    wanted = f"wanted the lines {preview_list(missing)} in {check['file']}"
    if grading.attempt.digest(str(check["file"])) is None:
        return failed(f"{wanted}, but the file does not exist")
    if view["truncated"]:
        return undecided(f"{wanted}, but the view is truncated")
    return failed(f"{wanted}, found no such line")


def lines_absent(check: Check, grading: Grading) -> Verdict:
    view, lines = _lines_view(check, grading), cast("list[str]", check["lines"])
    if isinstance(view, Verdict):
        return view
    unwanted, wanted = set(lines), f"{check['file']} without the lines {preview_list(lines)}"
    for number, line in enumerate(view["lines"], 1):
        if line in unwanted:
            return failed(f"wanted {wanted}, found {preview(line)} at line {number}")
    return undecided(f"wanted {wanted}, but the view is truncated") if view["truncated"] else passed(f"found {wanted}")


def line_count(check: Check, grading: Grading) -> Verdict:
    view = _lines_view(check, grading)
    if isinstance(view, Verdict):
        return view
    if "contains" in check:
        part = str(check["contains"])
        count, which = sum(part in line for line in view["lines"]), f"hold {preview(part)}"
    else:
        count, which = view["lines"].count(str(check["exact"])), f"are {preview(check['exact'])}"
    return count_verdict(check, count, f"the lines of {check['file']} that {which}", view["truncated"])
