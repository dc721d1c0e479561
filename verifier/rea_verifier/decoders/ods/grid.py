"""Walks a table's columns, rows and cells, which have no addresses and stand once for any number of equal ones."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...elements import child_elements
from ...model import Element
from ..office_attributes import Attributes
from ..office_measures import integer, points
from ..spreadsheet.addresses import COLUMNS, ROWS, Area, area_at, cell_name
from ..spreadsheet.budget import byte_length
from ..spreadsheet.formatting import PLAIN, given
from ..spreadsheet.sheet import Sheet
from .cells import content_of, simple_text
from .drawings import drawings_of
from .text import Piece, pieces_of, text_of
from .workbook import OdsWorkbook

# The elements that only hold rows or columns, and whether each is an outline group.
HOLDERS = {
    "table:table-row-group": 1,
    "table:table-column-group": 1,
    "table:table-header-rows": 0,
    "table:table-header-columns": 0,
    "table:table-rows": 0,
    "table:table-columns": 0,
}

_USUAL_WIDTH = 64
_OLD_COLUMNS = 1024
_HUGE = re.compile(r"[0-9]{10,}")
# A cell with no other attributes reaches no further than itself.
_LONE_CELL = {
    "office:value-type",
    "calcext:value-type",
    "office:value",
    "office:date-value",
    "office:currency",
    "table:formula",
    "table:style-name",
}


class _ColumnRun(NamedTuple):
    first: int
    length: int
    level: int
    attributes: Attributes


class Grid:
    def __init__(self, workbook: OdsWorkbook, sheet: Sheet) -> None:
        self.titles: list[Area] = []
        self._workbook = workbook
        self._sheet = sheet
        self._columns: list[_ColumnRun] = []
        self._styled_columns: list[_ColumnRun] = []
        self._column_styles: dict[int, str] = {}
        self._validated: dict[str, list[Area]] = {}
        self._next_row = 0
        self._next_column = 0

    def read(self, holder: Element, level: int = 0) -> None:
        for child in child_elements(holder):
            top, left, tag = self._next_row, self._next_column, child["name"]
            if tag == "table:table-row":
                self._read_row(child, level)
            elif tag == "table:table-column":
                self._read_column(child["attributes"], level)
            elif tag in HOLDERS:
                self.read(child, level + HOLDERS[tag])
            if tag == "table:table-header-rows" and self._next_row > top:
                self.titles.append(area_at(top, 0, self._next_row - top, COLUMNS))
            elif tag == "table:table-header-columns" and self._next_column > left:
                self.titles.append(area_at(0, left, ROWS, self._next_column - left))

    def finish_columns(self) -> float | None:
        """Gives the sheet its columns, and returns the width that most of them have, unless that is the usual one."""
        last = self._columns[-1] if self._next_column >= _OLD_COLUMNS else None
        common = given(self._width(last.attributes if last else {}), _USUAL_WIDTH)
        for column in self._columns:
            width = given(self._width(column.attributes), common)
            size = width if abs(width - common) > 0.1 else None
            count = COLUMNS if column is last else column.length
            self._sheet.columns.add(column.first, count, size, _is_hidden(column.attributes), column.level)
        return common if abs(common - _USUAL_WIDTH) > 0.1 else None

    def _width(self, attributes: Attributes) -> float | None:
        return points(self._line_style("table-column", attributes).get("table-column/style:column-width"))

    def _line_style(self, family: str, attributes: Attributes) -> Attributes:
        return self._workbook.styles.all.properties(family, attributes.get("table:style-name"))

    def _read_column(self, attributes: Attributes, level: int) -> None:
        first = self._next_column
        count = min(_repeats(attributes.get("table:number-columns-repeated")), COLUMNS - first)
        if count == 0:
            return
        self._columns.append(_ColumnRun(first, count, level, attributes))
        self._next_column += count
        if self._line_style("table-column", attributes).get("table-column/fo:break-before") == "page":
            self._sheet.columns.breaks.append(first)
        style = attributes.get("table:default-cell-style-name", "Default")
        if self._workbook.styles.format(style) is not PLAIN:
            self._sheet.budget.steps(count)
            self._styled_columns.append(self._columns[-1])
            self._column_styles |= dict.fromkeys(range(first, first + count), style)

    def _read_row(self, row: Element, level: int) -> None:
        attributes = row["attributes"]
        top, rows = self._next_row, _repeats(attributes.get("table:number-rows-repeated"))
        style = self._line_style("table-row", attributes)
        is_automatic = style.get("table-row/style:use-optimal-row-height") == "true"
        size = None if is_automatic else points(style.get("table-row/style:row-height"))
        self._sheet.rows.add(top, rows, size, _is_hidden(attributes), level)
        if style.get("table-row/fo:break-before") == "page":
            self._sheet.rows.breaks.append(top)
        self._read_cells(row, top, rows)
        self._next_row = min(top + rows, ROWS)

    def _read_cells(self, row: Element, top: int, rows: int) -> None:
        sheet, format_of, column_styles = self._sheet, self._workbook.styles.format, self._column_styles
        row_style = row["attributes"].get("table:default-cell-style-name")
        is_lone_row = rows == 1 and top < ROWS
        left = 0
        for cell in row["children"]:
            if isinstance(cell, str):
                continue
            attributes = cell["attributes"]
            style = attributes.get("table:style-name", row_style)
            # A short way for the usual cell, which `_read_cell` would read alike.
            shown = is_lone_row and left < COLUMNS and _LONE_CELL.issuperset(attributes) and simple_text(cell)
            if shown and (content := content_of(attributes, shown, sheet.name)):
                name = column_styles.get(left, "Default") if style is None else style
                sheet.add_cell(top, left, content, format_of(name))
                left += 1
            else:
                columns = _repeats(attributes.get("table:number-columns-repeated"))
                self._read_cell(cell, Area(top, left, top + rows - 1, left + columns - 1), style)
                left += columns

    def _read_cell(self, cell: Element, written: Area, style: str | None) -> None:
        simple = simple_text(cell)
        pieces = pieces_of(cell, self._sheet.budget) if simple is None else []
        shown = simple or "".join([piece.text for piece in pieces])
        content = content_of(cell["attributes"], shown, self._sheet.name)
        rows, columns = written.bottom - written.top + 1, written.right - written.left + 1
        if content and rows * columns > 1:
            self._sheet.budget.copies(rows * columns, byte_length(shown + "".join(content.values())))
        if written.top >= ROWS or written.left >= COLUMNS:
            return
        area = area_at(written.top, written.left, rows, columns)
        if content:
            self._fill(area, content, style, pieces)
        else:
            self._paint(area, style)
        self._read_extent(cell["attributes"], area)
        if simple is None:
            self._read_attached(cell, area, pieces)

    def _fill(self, area: Area, content: Attributes, style: str | None, pieces: list[Piece]) -> None:
        styles = self._workbook.styles
        spans = pieces if content.get("type") == "text" and any(piece.span for piece in pieces) else []
        for row in range(area.top, area.bottom + 1):
            for column in range(area.left, area.right + 1):
                name = self._column_styles.get(column, "Default") if style is None else style
                self._sheet.budget.copies(len(spans))
                runs = [(piece.text, styles.span_format(name, piece.span)) for piece in spans]
                self._sheet.add_cell(row, column, content, styles.format(name), runs)

    def _paint(self, area: Area, style: str | None) -> None:
        styles = self._workbook.styles
        if style is not None:
            self._sheet.paint(area, styles.format(style))
            return
        self._sheet.budget.steps(len(self._styled_columns) >> 4)
        for first, count, _, _ in self._styled_columns:
            if first <= area.right and first + count > area.left:
                self._sheet.budget.steps(1)
                part = Area(area.top, max(first, area.left), area.bottom, min(first + count - 1, area.right))
                self._sheet.paint(part, styles.format(self._column_styles[first]))

    def _read_extent(self, attributes: Attributes, area: Area) -> None:
        """What starts in this cell and may reach beyond it."""
        rows, columns = attributes.get("table:number-rows-spanned"), attributes.get("table:number-columns-spanned")
        if rows is not None or columns is not None:
            self._sheet.merges.append(area_at(area.top, area.left, _repeats(rows), _repeats(columns)))
        if rows := attributes.get("table:number-matrix-rows-spanned"):
            columns = attributes.get("table:number-matrix-columns-spanned")
            self._sheet.arrays.append(area_at(area.top, area.left, _repeats(rows), _repeats(columns)))
        name = attributes.get("table:content-validation-name")
        if name is not None:
            if name not in self._validated:
                rule = self._workbook.validations.get(name)
                self._validated[name] = self._sheet.rules.areas_of(rule) if rule else []
            self._validated[name].append(area)

    def _read_attached(self, cell: Element, area: Area, pieces: list[Piece]) -> None:
        if link := next((piece.link for piece in pieces if piece.link), None):
            self._sheet.links.append((area, link))
        for note in child_elements(cell, "office:annotation"):
            self._sheet.add_comment(area.top, area.left, text_of(note, self._sheet.budget))
        self._sheet.members += drawings_of(self._workbook, cell, cell_name(area.top, area.left))


def _repeats(count: str | None) -> int:
    if count is None:
        return 1
    return 10**9 if _HUGE.fullmatch(count) else max(1, integer(count, 1))


def _is_hidden(attributes: Attributes) -> bool:
    return attributes.get("table:visibility", "visible") != "visible"
