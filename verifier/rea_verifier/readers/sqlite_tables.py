"""Chooses a database's tables and reads their rows."""

from __future__ import annotations

import math
import re
import sqlite3
from typing import cast

from ..model import Json, ReadRequest, UnreadableError
from ..numerals import format_number
from .failures import past_limit
from .sqlite_safety import computes_cheaply, has_known_module, is_virtual
from .sqlite_schema import COMPUTED, SchemaObject, columns_of, keywords_of, quoted

_SHADOW_SUFFIXES = "config content data docsize idx node parent rowid segdir segments stat".split()
_OUTSIDE_CONTENT = re.compile(r"content\W*=", re.ASCII | re.IGNORECASE)
_WITHOUT_ROWID = re.compile(r"\bWITHOUT\s+ROWID\b", re.ASCII | re.IGNORECASE)


class TableReader:
    def __init__(self, database: sqlite3.Connection, request: ReadRequest) -> None:
        self._database = database
        self._request = request
        self._bytes_left = request.limits["archive_bytes"]
        size = len(request.data) + sum(map(len, request.companions.values()))
        self._most_copies = request.limits["file_bytes"] / size

    def choose(self, objects: list[SchemaObject]) -> tuple[list[SchemaObject], list[SchemaObject]]:
        """The tables to read, and the objects that are only listed."""
        tables = [one for one in objects if one.type == "table"]
        virtual = [table for table in tables if is_virtual(table.sql)]
        opened = self._openable(virtual, objects) if virtual else []
        shadows = {name for table in opened for name in _shadow_names(table)}
        unopened = set(virtual) - set(opened)
        return (
            [table for table in tables if table not in unopened and table.name not in shadows],
            [one for one in objects if one.type != "table" or one in unopened],
        )

    def read(self, table: SchemaObject) -> Json:
        computes = computes_cheaply(table.sql, self._most_copies)
        columns = [one for one in columns_of(self._database, table.name) if computes or one.hidden != COMPUTED]
        names = [column.name for column in columns]
        key = [column.name for column in sorted(columns, key=lambda one: one.key_position) if column.key_position]
        try:
            rows, truncated = self._rows(names, self._select_all(table, names))
        except sqlite3.Error as error:
            if not _is_statement_error(error):
                raise
            rows, truncated = [], True
        return cast(Json, {"columns": names, "primary_key": key, "rows": rows, "truncated": truncated})

    def _openable(self, virtual: list[SchemaObject], objects: list[SchemaObject]) -> list[SchemaObject]:
        if not all(computes_cheaply(one.sql, self._most_copies) for one in objects if one.type == "table"):
            return []
        for view in objects:
            if view.type == "view":
                self._database.execute(f"DROP VIEW {quoted(view.name)}")
        return [table for table in virtual if has_known_module(table.sql) and self._opens(table)]

    def _opens(self, table: SchemaObject) -> bool:
        try:
            self._database.execute(f"SELECT * FROM {quoted(table.name)} LIMIT 1").fetchall()
        except sqlite3.Error:
            return False
        return True

    def _select_all(self, table: SchemaObject, names: list[str]) -> str:
        order = "NOT INDEXED"
        if _WITHOUT_ROWID.search(keywords_of(table.sql)):
            for _, index, _, origin, _ in self._database.execute(f"PRAGMA index_list({quoted(table.name)})"):
                if origin == "pk":
                    order = f"INDEXED BY {quoted(index)}"
        return f"SELECT {', '.join(map(quoted, names))} FROM {quoted(table.name)} {order}"

    def _rows(self, names: list[str], query: str) -> tuple[list[Json], bool]:
        rows: list[Json] = []
        most, cost = self._request.limits["elements"], len(names) + 1
        for values in self._database.execute(query):
            if len(rows) >= most or not self._affords(cost):
                return rows, True
            row: dict[str, Json] = {}
            # Calls are most of a row's cost, and NULL and integers need none.
            for index, value in enumerate(values):
                row[names[index]] = value if value is None or type(value) is int else self._as_json(value)
            rows.append(row)
        return rows, False

    def _affords(self, values: int) -> bool:
        try:
            self._request.spend(values)
        except UnreadableError:
            return False
        return True

    def _as_json(self, value: float | str | bytes) -> Json:
        if not isinstance(value, (str, bytes)):
            return value + 0.0 if math.isfinite(value) else {"real": format_number(value)}
        self._bytes_left -= len(value.encode()) if isinstance(value, str) else 2 * len(value)
        if self._bytes_left < 0:
            raise past_limit("archive_bytes", self._request.limits["archive_bytes"])
        return value if isinstance(value, str) else {"blob": value.hex()}


def _shadow_names(table: SchemaObject) -> list[str]:
    has_own_content = not _OUTSIDE_CONTENT.search(table.sql)
    return [f"{table.name}_{suffix}" for suffix in _SHADOW_SUFFIXES if suffix != "content" or has_own_content]


def _is_statement_error(error: sqlite3.Error) -> bool:
    """An unknown collation, say, as opposed to damage in the file."""
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_ERROR")
