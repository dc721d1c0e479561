"""A database as tables of columns and rows. NULL is an absent attribute."""

from __future__ import annotations

import hashlib
import re
import string
from typing import TypedDict, cast

from ..elements import element
from ..model import ContentDecoder, Document, Element, Json, Limits, Reading
from ..numerals import format_number
from .generic import has_shape, in_javascript_order

_TOKEN = re.compile("'[^']*'|[A-Za-z0-9_\u0080-\U0010ffff]+|[^ \t\r\n\"`\\[\\];]")
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
_CONSTRAINTS = ["check", "collate", "null", "unique", "cascade"]


class _Table(TypedDict):
    columns: list[str]
    primary_key: list[str]
    rows: list[dict[str, Json]]


class _Declared(TypedDict, total=False):
    sql: str
    columns: list[dict[str, str]]
    foreign_keys: list[dict[str, str]]


class _Schema(TypedDict):
    tables: dict[str, _Declared]
    objects: list[dict[str, str]]


def _decode(document: Document, _: Limits) -> Element:
    reading = cast(Reading, document.result)
    tables = cast("dict[str, dict[str, _Table]]", reading.view)["tables"]
    schema = cast(_Schema, reading.schema or {"tables": {}, "objects": []})
    names = sorted((name for name in tables if not name.startswith("sqlite_")), key=in_javascript_order)
    database = element("database", {}, [_table(name, tables[name], schema["tables"].get(name, {})) for name in names])
    for one in schema["objects"]:
        sql = " ".join(_tokens(one["sql"])).replace(" if not exists", "", 1)
        database["children"].append(element(one["type"], {"name": one["name"], "sql": sql}))
    return database


def _table(name: str, table: _Table, declared: _Declared) -> Element:
    words = _tokens(declared.get("sql", ""))
    constraints = " ".join(word for word in _CONSTRAINTS for _ in range(words.count(word)))
    columns = [_column(column, table, declared) for column in table["columns"]]
    rows = [
        element("row", {k: v if isinstance(v, str) else _spell(v) for k, v in row.items() if v is not None})
        for row in table["rows"]
    ]
    return element("table", {"name": name, **({"constraints": constraints} if constraints else {})}, [*columns, *rows])


def _column(name: str, table: _Table, declared: _Declared) -> Element:
    column = next((one for one in declared.get("columns", []) if one["name"] == name), {})
    attributes = {
        "name": name,
        "type": " ".join(_tokens(column.get("type") or "")),
        "default": " ".join(_tokens(column.get("default") or "")),
        "primary_key": "true" if name in table["primary_key"] else "",
        "references": next((key["table"] for key in declared.get("foreign_keys", []) if key["from"] == name), ""),
    }
    return element("column", {key: value for key, value in attributes.items() if value})


def _spell(value: Json) -> str:
    if isinstance(value, float):
        return format_number(value)
    if not isinstance(value, dict):
        return str(value)
    return str(value.get("real") or f"blob:{hashlib.sha256(bytes.fromhex(str(value.get('blob', '')))).hexdigest()}")


def _tokens(sql: str) -> list[str]:
    """SQL without the case, quotes and spacing in which programs differ."""
    return [token if token.startswith("'") else token.translate(_LOWER) for token in _TOKEN.findall(sql)]


DATABASE_DECODER = ContentDecoder("database", lambda document: has_shape(document, "tables"), _decode)
