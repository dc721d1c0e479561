"""SQLite. Opening a database applies its log and then deletes it, so only a copy is ever opened."""

from __future__ import annotations

import sqlite3
import tempfile
from contextlib import closing
from operator import methodcaller
from pathlib import Path

from ..model import FormatReader, Json, Reading, ReadRequest
from .failures import malformed, refuse_inside
from .sqlite_schema import list_objects, table_schema
from .sqlite_tables import TableReader


def _read(request: ReadRequest) -> Reading:
    refuse_inside(request.within, ["zip"], "a database")
    with tempfile.TemporaryDirectory(prefix="rea-sqlite-") as folder:
        for suffix, data in {"": request.data, **request.companions}.items():
            Path(folder, f"copy{suffix}").write_bytes(data)
        try:
            with closing(sqlite3.connect(Path(folder, "copy"), isolation_level=None)) as database:
                return _read_database(database, request)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise malformed("SQLite", str(error)) from None


def _read_database(database: sqlite3.Connection, request: ReadRequest) -> Reading:
    database.text_factory = methodcaller("decode", "utf-8", "replace")
    database.execute("PRAGMA synchronous = OFF")
    reader = TableReader(database, request)
    tables, others = reader.choose(list_objects(database))
    schema: Json = {
        "tables": {table.name: table_schema(database, table) for table in tables},
        "objects": [other._asdict() for other in others],
    }
    return Reading("sqlite", "tables", {"tables": {table.name: reader.read(table) for table in tables}}, None, schema)


SQLITE_READER = FormatReader(
    "sqlite", lambda _name, data: data.startswith(b"SQLite format 3\0"), _read, ["-wal", "-journal"]
)
