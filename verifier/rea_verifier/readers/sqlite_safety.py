"""Decides which of a database's own SQL may run. It mirrors formats/sqlite/safety.ts, which gives the reasons."""

from __future__ import annotations

import re

from .sqlite_schema import keywords_of

_FLAGS = re.ASCII | re.IGNORECASE
_VIRTUAL = re.compile(r"CREATE\W+VIRTUAL\b", _FLAGS)
_KNOWN_MODULE = re.compile(r"[^(]*\bUSING\s+(?:fts[345]|rtree)\s*\(", _FLAGS)
_TOKEN = re.compile(r"[0-9a-z_]+|[^ \t\r\n\f]", _FLAGS)
_OPERAND = re.compile(r"[^-+*/%<>=!|&~(),.]")
_BEFORE_A_PARENTHESIS = set(
    "abs and as between case cast coalesce date datetime else ifnull iif in is json_extract julianday length lower max "
    "min not nullif or round substr then time typeof upper when".split()
)


def is_virtual(sql: str) -> bool:
    return bool(_VIRTUAL.match(keywords_of(sql)))


def has_known_module(sql: str) -> bool:
    return bool(_KNOWN_MODULE.match(keywords_of(sql))) and "compress" not in sql.lower()


def computes_cheaply(sql: str, most_copies: float) -> bool:
    copies = 1
    depth = operands = 0
    previous = ""
    for token in _TOKEN.findall(keywords_of(sql).lower()):
        if depth > 0:
            is_call = token == "(" and _OPERAND.match(previous)
            if token in ("like", "glob") or (is_call and previous not in _BEFORE_A_PARENTHESIS):
                return False
            operands += bool(_OPERAND.match(token))
            depth += (token == "(") - (token == ")")
            if depth == 0 and (copies := copies * max(operands, 1)) > most_copies:
                return False
        elif token == "(" and previous == "as":
            depth, operands = 1, 0
        previous = token
    return True
