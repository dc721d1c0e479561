"""What a database declares about itself."""

from __future__ import annotations

import re
import sqlite3
from typing import NamedTuple

from ..model import Json, UnreadableError
from .failures import malformed

ORDINARY, HIDDEN, COMPUTED = 0, 1, 2

_OBJECTS = """SELECT type, name, tbl_name, sql FROM sqlite_master
  WHERE sql NOT NULL AND (name NOT LIKE 'sqlite!_%' ESCAPE '!' OR name = 'sqlite_sequence') ORDER BY name, type"""
_MAX_OBJECTS = 2000
_QUOTED_OR_COMMENT = re.compile(r"""'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]?|--[^\n]*|/\*.*?(?:\*/|\Z)""", re.DOTALL)
_AUTOINCREMENT = re.compile(r"\bAUTOINCREMENT\b", re.ASCII | re.IGNORECASE)


class SchemaObject(NamedTuple):
    type: str
    name: str
    table: str
    sql: str


class Column(NamedTuple):
    """A row of `PRAGMA table_xinfo`."""

    position: int
    name: str
    type: str
    not_null: int
    default: str | None
    key_position: int
    hidden: int


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def keywords_of(sql: str) -> str:
    """The statement with `?` for each string and quoted name, and without its comments."""
    return _QUOTED_OR_COMMENT.sub(lambda found: " " if found[0][0] in "-/" else "?", sql)


def list_objects(database: sqlite3.Connection) -> list[SchemaObject]:
    rows = database.execute(_OBJECTS).fetchall()
    if len(rows) > _MAX_OBJECTS:
        raise UnreadableError("too_many", f"its schema holds more than the limit of {_MAX_OBJECTS} objects")
    if not all(isinstance(value, str) for row in rows for value in row):
        raise malformed("SQLite", "its schema is damaged")
    _require_sound_names([name for _, name, _, _ in rows])
    return [SchemaObject(*row) for row in rows]


def columns_of(database: sqlite3.Connection, table: str) -> list[Column]:
    columns = [Column(*row) for row in database.execute(f"PRAGMA table_xinfo({quoted(table)})")]
    shown = [column for column in columns if column.hidden != HIDDEN]
    _require_sound_names([column.name for column in shown])
    return shown


def _require_sound_names(names: list[str]) -> None:
    """A name that is not UTF-8 can't be put into a query, where some versions of SQLite would take it for a string."""
    if any("\ufffd" in name for name in names):
        raise malformed("SQLite", "its schema is damaged")


def table_schema(database: sqlite3.Connection, table: SchemaObject) -> Json:
    keys = database.execute(f"PRAGMA foreign_key_list({quoted(table.name)})")
    return {
        "sql": table.sql,
        "autoincrement": bool(_AUTOINCREMENT.search(keywords_of(table.sql))),
        "columns": [
            {
                "name": column.name,
                "type": column.type,
                "default": column.default,
                "generated": column.hidden != ORDINARY,
            }
            for column in columns_of(database, table.name)
        ],
        "foreign_keys": [{"from": source, "table": target, "to": to} for _, _, target, source, to, *_ in keys],
    }
