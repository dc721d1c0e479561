"""One spelling for formulas in Excel's syntax."""

from __future__ import annotations

import re
import string
from functools import lru_cache

from .addresses import COLUMNS, ROWS, column_index, column_name
from .values import canonical_number

_TOKEN = re.compile(
    r""""[^"]*"?|(?:'[^']*'?){1,64}|\[[^\]]*\]?|[0-9.]+[eE][+-][0-9]+|[\w.$#\x80-\U0010ffff]+|[ \t\r\n]+|.""",
    re.ASCII | re.DOTALL,
)
_ENDS_OPERAND = re.compile(r"[\w)]", re.ASCII)
_STARTS_OPERAND = re.compile(r"[\w$']", re.ASCII)
_VENDOR_PREFIX = re.compile(r"^(?:_XLFN\.|_XLWS\.|COM\.MICROSOFT\.|ORG\.OPENOFFICE\.|ORG\.LIBREOFFICE\.|LEGACY\.){1,2}")
_REFERENCE = re.compile(r"(?:(\$?)([A-Z]{1,3}))?(?:(\$?)([0-9]{1,7}))?")
_PLAIN_SHEET_NAME = re.compile(r"(?![A-Za-z]{1,3}[0-9]+\Z)[A-Za-z_]\w*", re.ASCII)
_UPPER_CASE = str.maketrans(string.ascii_lowercase, string.ascii_uppercase)


def canonical_formula(formula: str, own_sheet: str | None = None) -> str:
    """`sum( e2:e23 )` is `SUM(E2:E23)`. A reference to `own_sheet` loses the sheet's name."""
    tokens: list[str] = [*_TOKEN.findall(formula), "", "", ""]
    written = [""]
    index = 0
    while token := tokens[index]:
        following, after_that, third = tokens[index + 1 : index + 4]
        if following == "!" and token[0] != "#":
            sheet = unquoted(token)
            if sheet != own_sheet or written[-1] == ":":
                written.append(f"{sheet_name(sheet)}!")
            index += 1
        elif following == ":" and third == "!" and not _names_a_row(token):
            written.append(sheet_name(unquoted(token)))
        elif token[0] in " \t\r\n":
            # Between two references a space is the operator that intersects them.
            if _ENDS_OPERAND.match(written[-1][-1:]) and _STARTS_OPERAND.match(following):
                written.append(" ")
        else:
            written.append(_canonical_token(token))
            if following == "(" and after_that == ")" and written[-1] in ("TRUE", "FALSE"):
                index += 2
        index += 1
    return "".join(written)


def shift_formula(formula: str, rows: int, columns: int) -> str:
    """A canonical formula as it reads when copied this far. References wrap round the sheet's edges."""
    tokens: list[str] = [*_TOKEN.findall(formula), ""]
    shifted = tokens.copy()
    for index, token in enumerate(tokens[:-1]):
        found = _REFERENCE.fullmatch(token)
        if not found or tokens[index + 1] in ("(", "!"):
            continue
        fixed_column, letters, fixed_row, digits = found.groups("")
        if (letters and digits) or ":" in (tokens[index + 1], tokens[index - 1]):
            column = (
                letters if fixed_column or not letters else column_name((column_index(letters) + columns) % COLUMNS)
            )
            row = digits if fixed_row or not digits else (int(digits) - 1 + rows) % ROWS + 1
            shifted[index] = f"{fixed_column}{column}{fixed_row}{row}"
    return "".join(shifted)


def sheet_name(name: str) -> str:
    return name if _PLAIN_SHEET_NAME.fullmatch(name) else "'" + name.replace("'", "''") + "'"


def unquoted(name: str) -> str:
    return name[1:].removesuffix("'").replace("''", "'") if name.startswith("'") else name


def _names_a_row(token: str) -> bool:
    found = _REFERENCE.fullmatch(token.translate(_UPPER_CASE))
    return bool(found and found[4])


@lru_cache(maxsize=1 << 12)
def _canonical_token(token: str) -> str:
    return token if token[0] in "\"'[" else canonical_number(_VENDOR_PREFIX.sub("", token.translate(_UPPER_CASE)))
