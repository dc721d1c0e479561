"""OpenFormula and its range addresses, in Excel's syntax."""

from __future__ import annotations

import re

from ..spreadsheet.addresses import Area, parse_areas
from ..spreadsheet.formula import canonical_formula, sheet_name, unquoted

_TOKEN = re.compile(r""""[^"]*"?|\[(?:'[^']*'?|[^'\]]+){0,64}\]?|#[A-Z/0]{3,5}!|[;|~!]""")
_OPERATORS = {";": ",", "|": ";", "~": ",", "!": " "}
_NAMESPACE = re.compile(r"^[a-z]+:(?==|[a-z]+-)")
_PIECE = re.compile(r"'[^']*'?|[ :]|[^' :]+")
_CELL = re.compile(r"[A-Z]\$?[0-9]")


def odf_formula(written: str, own_sheet: str | None = None) -> str:
    """`of:=SUM([.E2:.E36];[$Rates.B1])` is `SUM(E2:E36,Rates!B1)`."""
    formula = without_namespace(written).removeprefix("=")
    return canonical_formula(formula if written.startswith("msoxl:") else _TOKEN.sub(_translated, formula), own_sheet)


def without_namespace(formula: str) -> str:
    return _NAMESPACE.sub("", formula)


def odf_ranges(written: str | None) -> str:
    """`Orders.A1:Orders.B4 Orders.D1` is `Orders!A1:B4,Orders!D1`."""
    return ",".join(_reference(part) for part in _split_outside_quotes(written or "", " ") if part)


def odf_areas(written: str | None) -> list[Area]:
    return parse_areas(odf_ranges(written))


def _translated(found: re.Match[str]) -> str:
    token = found[0]
    return _reference(token[1:].removesuffix("]")) if token[0] == "[" else _OPERATORS.get(token, token)


def _reference(written: str) -> str:
    if "#REF!" in written:
        return "#REF!"
    ends = [end.rpartition(".") for end in _split_outside_quotes(written, ":")]
    sheets = dict.fromkeys(unquoted(sheet.removeprefix("$")) for sheet, _, _ in ends if sheet)
    names = ":".join(sheet_name(sheet) for sheet in sheets if sheet)
    cells = [cell for _, _, cell in ends]
    cell_range = cells[0] if cells[1:2] == cells[:1] and _CELL.search(cells[0]) else ":".join(cells)
    return f"{names}!{cell_range}" if names else cell_range


def _split_outside_quotes(text: str, separator: str) -> list[str]:
    if "'" not in text:
        return text.split(separator)
    parts: list[list[str]] = [[]]
    for piece in _PIECE.findall(text):
        if piece == separator:
            parts.append([])
        else:
            parts[-1].append(piece)
    return ["".join(pieces) for pieces in parts]
