"""Counts the members of a list or an element."""

from __future__ import annotations

from ..checked_view import checked_view, resolve_in_file, unresolved_verdict
from ..counts import count_verdict
from ..json_values import preview
from ..members.matching import is_match
from ..model import Check, Grading, Json, Verdict, failed
from ..pointers import Found, Unresolved


def member_count(check: Check, grading: Grading) -> Verdict:
    described = "".join(f" {key} {preview(check[key])}" for key in ("matching", "after", "before") if key in check)
    counted = f"the members of {check['file']}{described}"
    reading = checked_view(check, grading.attempt)
    if reading is None or isinstance(reading, Verdict):
        return reading or count_verdict(check, 0, f"{counted} (the file does not exist)", False)
    found = resolve_in_file(check, grading.attempt)
    if not isinstance(found, Found):
        return unresolved_verdict(f"to count {counted}", found)
    in_tree = found.role in ("element", "children")
    held = found.value["children"] if found.role == "element" and isinstance(found.value, dict) else found.value
    if not isinstance(held, list):
        return failed(f"wanted {check['pointer']} in {check['file']} to be a list or an element")
    members = _between([member for member in held if not (in_tree and isinstance(member, str))], check, in_tree)
    if isinstance(members, str):
        return unresolved_verdict(
            f"to count {counted}", Unresolved("undecided" if found.partial else "failed", members)
        )
    count = sum("matching" not in check or is_match(member, check["matching"], in_tree) for member in members)
    return count_verdict(check, count, counted, found.partial)


def _between(members: list[Json], check: Check, in_tree: bool) -> list[Json] | str:
    """The members between the anchors, or why the anchors name no stretch."""
    if "after" in check:
        anchors = [index for index, member in enumerate(members) if is_match(member, check["after"], in_tree)]
        if len(anchors) != 1:
            return f"{len(anchors)} members match its after, which must name one"
        members = members[anchors[0] + 1 :]
    if "before" not in check:
        return members
    end = next((index for index, member in enumerate(members) if is_match(member, check["before"], in_tree)), None)
    return "no member there matches its before" if end is None else members[:end]
