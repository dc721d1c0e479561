"""Cells and ranges by name. Rows and columns count from 0."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

ROWS = 1_048_576
COLUMNS = 16_384

_CORNER = re.compile(r"\$?([A-Z]{0,3})\$?([1-9][0-9]{0,6})?")
_QUOTED = re.compile(r"'[^']*'?")


class Area(NamedTuple):
    """Both ends belong to it."""

    top: int
    left: int
    bottom: int
    right: int


FIRST_CELL = Area(0, 0, 0, 0)


@cache
def column_name(column: int) -> str:
    return ("" if column < 26 else column_name(column // 26 - 1)) + chr(65 + column % 26)


def column_index(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - 64
    return number - 1


def cell_name(row: int, column: int) -> str:
    return f"{column_name(column)}{row + 1}"


def area_at(top: int, left: int, rows: int = 1, columns: int = 1) -> Area:
    return Area(top, left, min(top + rows, ROWS) - 1, min(left + columns, COLUMNS) - 1)


def area_name(area: Area) -> str:
    """`C14`, `A1:F4`, `B:D` or `3:3`."""
    top, left, bottom, right = area
    if top == 0 and bottom == ROWS - 1:
        return f"{column_name(left)}:{column_name(right)}"
    if left == 0 and right == COLUMNS - 1:
        return f"{top + 1}:{bottom + 1}"
    first = cell_name(top, left)
    return first if (top, left) == (bottom, right) else f"{first}:{cell_name(bottom, right)}"


def parse_area(text: str | None) -> Area | None:
    """Reads what `area_name` writes, with or without `$` and a sheet's name."""
    ends = (text or "").rpartition("!")[2].split(":")
    first = _CORNER.fullmatch(ends[0])
    last = _CORNER.fullmatch(ends[1]) if len(ends) > 1 else first
    if not ends[0] or not first or not last:
        return None
    area = Area(
        int(first[2]) - 1 if first[2] else 0,
        column_index(first[1]) if first[1] else 0,
        int(last[2]) - 1 if last[2] else ROWS - 1,
        column_index(last[1]) if last[1] else COLUMNS - 1,
    )
    return area if is_on_sheet(area) else None


def parse_areas(text: str | None) -> list[Area]:
    """Areas with spaces or commas between them."""
    return [area for part in re.split("[ ,]", _QUOTED.sub("", text or "")) if (area := parse_area(part))]


def is_on_sheet(area: Area) -> bool:
    return 0 <= area.top <= area.bottom < ROWS and 0 <= area.left <= area.right < COLUMNS
