"""row_present, row_absent and row_count."""

from __future__ import annotations

from typing import NamedTuple, cast

from ..checked_view import checked_view
from ..counts import count_verdict
from ..json_values import json_equal, preview
from ..model import Check, Grading, Json, Verdict, failed, passed, undecided
from ..pointers.places import field


class _Matches(NamedTuple):
    """`which` reads as `of "tickets" in app.db with status "open"`."""

    rows: list[dict[str, Json]]
    truncated: bool
    has_table: bool
    which: str


def _matching_rows(check: Check, grading: Grading) -> _Matches | Verdict:
    """A table that the database lacks has no rows, like an absent file."""
    reading = checked_view(check, grading.attempt, "tables")
    if isinstance(reading, Verdict):
        return reading
    table = field(field(reading.view, "tables"), str(check["table"])) if reading else None
    where = cast("dict[str, Json]", check.get("where", {}))
    unread = _unread_name(reading.schema, table, str(check["table"]), where) if reading else None
    if unread is not None:
        cause = "is computed by SQL with no limit on its work, which rea never runs"
        return undecided(f"{preview(unread)} in {check['file']} {cause}")
    rows = cast("list[dict[str, Json]]", field(table, "rows") or [])
    for column, value in where.items():
        rows = [row for row in rows if column in row and json_equal(row[column], value)]
    conditions = ", ".join(f"{column} {preview(value)}" for column, value in where.items())
    which = f"of {preview(check['table'])} in {check['file']}{f' with {conditions}' if where else ''}"
    return _Matches(rows, field(table, "truncated") is True, table is not None, which)


def _unread_name(schema: Json, table: Json, name: str, where: dict[str, Json]) -> str | None:
    """What a database declares but its view leaves out, since computing it might never end."""
    if table is None:
        declared, missing = field(schema, "objects"), [name]
    else:
        declared = field(field(field(schema, "tables"), name), "columns")
        missing = [column for column in where if column not in cast("list[str]", field(table, "columns"))]
    names = [field(one, "name") for one in cast("list[Json]", declared or [])]
    return next((one for one in missing if one in names), None)


def row_present(check: Check, grading: Grading) -> Verdict:
    found = _matching_rows(check, grading)
    if isinstance(found, Verdict):
        return found
    if found.rows:
        return passed(f"there is a row {found.which}")
    if found.truncated:
        return undecided(f"wanted a row {found.which}, but the table's view is truncated")
    return failed(f"wanted a row {found.which}, found {'none' if found.has_table else 'no such table'}")


def row_absent(check: Check, grading: Grading) -> Verdict:
    found = _matching_rows(check, grading)
    if isinstance(found, Verdict):
        return found
    if found.rows:
        return failed(f"wanted no row {found.which}, found {preview(found.rows[0])}")
    if found.truncated:
        return undecided(f"wanted no row {found.which}, but the table's view is truncated")
    return passed(f"there is no row {found.which}")


def row_count(check: Check, grading: Grading) -> Verdict:
    found = _matching_rows(check, grading)
    if isinstance(found, Verdict):
        return found
    return count_verdict(check, len(found.rows), f"the rows {found.which}", found.truncated)
