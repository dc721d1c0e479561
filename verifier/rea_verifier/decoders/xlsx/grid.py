"""A worksheet's columns, rows and cells. A cell's format lies over its row's, and that over its column's."""

from __future__ import annotations

import re
from functools import cache

from ...elements import child_elements, whole_text
from ...model import Element
from ..office_attributes import Attributes, local_name
from ..office_measures import integer
from ..spreadsheet.addresses import COLUMNS, ROWS, Area, area_at, column_index, is_on_sheet, parse_area
from ..spreadsheet.budget import byte_length
from ..spreadsheet.formatting import PLAIN, Run, given, item_at
from ..spreadsheet.formula import canonical_formula, shift_formula
from ..spreadsheet.lines import Lines
from ..spreadsheet.sheet import Sheet
from ..spreadsheet.values import boolean_value, date_value, formula_value, serial_value
from .parts import decimal, every, is_on, one, string_of
from .workbook import RichString, XlsxWorkbook

# A width counts digits of the workbook's font, and a digit is about this wide for each point of its size.
_DIGIT_WIDTHS = {"Calibri": 0.4773, "DejaVu Sans": 0.635}
_USUAL_DIGIT_WIDTH = 0.555
_LETTERS = re.compile("[A-Z]{1,3}")
_NO_STRING = RichString("", [])


def rich_string(item: Element) -> RichString:
    return RichString(string_of(item), every(item, "r"))


class Grid:
    def __init__(self, workbook: XlsxWorkbook, sheet: Sheet) -> None:
        self._workbook = workbook
        self._sheet = sheet
        self._format = cache(workbook.styles.format)
        self._shared: dict[str, tuple[str, Area]] = {}

    def read(self, root: Element) -> None:
        for column in every(root, "cols", "col"):
            self._read_column(column["attributes"])
        top = -1
        for row in every(root, "sheetData", "row"):
            top = integer(row["attributes"].get("r"), top + 2) - 1
            if 0 <= top < ROWS:
                self._read_row(row, top)

    def _read_column(self, attributes: Attributes) -> None:
        first = integer(attributes.get("min"), 0) - 1
        count = integer(attributes.get("max"), 0) - first
        font = self._workbook.styles.base_font
        digit = given(decimal(font["font_size"]), 10) * _DIGIT_WIDTHS.get(font["font"] or "", _USUAL_DIGIT_WIDTH)
        width = decimal(attributes.get("width")) if is_on(attributes.get("customWidth")) else None
        _add_lines(self._sheet.columns, first, count, attributes, None if width is None else width * digit)
        self._paint_line(area_at(0, first, ROWS, count), attributes.get("style"))

    def _read_row(self, row: Element, top: int) -> None:
        attributes = row["attributes"]
        height = decimal(attributes.get("ht")) if is_on(attributes.get("customHeight")) else None
        _add_lines(self._sheet.rows, top, 1, attributes, height)
        if is_on(attributes.get("customFormat")):
            self._paint_line(area_at(top, 0, 1, COLUMNS), attributes.get("s"))
        left = -1
        for cell in child_elements(row):
            letters = _LETTERS.match(cell["attributes"].get("r", ""))
            left = column_index(letters[0]) if letters else left + 1
            if left < COLUMNS and local_name(cell["name"]) == "c":
                self._read_cell(cell, top, left)

    def _paint_line(self, area: Area, style: str | None) -> None:
        if is_on_sheet(area):
            self._sheet.layered |= self._format(style) is not PLAIN
            self._sheet.paint(area, self._format(style))

    def _read_cell(self, cell: Element, row: int, column: int) -> None:
        kind, cell_format = cell["attributes"].get("t", "n"), self._format(cell["attributes"].get("s"))
        saved, string, written = "", None, None
        for child in child_elements(cell):
            name = local_name(child["name"])
            if name == "v":
                saved = whole_text(child)
            elif name == "f":
                written = child
            elif name == "is":
                string = rich_string(child)
        if kind == "s":
            string = item_at(self._workbook.strings, integer(saved, -1), _NO_STRING)
        value = self._value_of("str", string.text, PLAIN) if string else self._value_of(kind, saved, cell_format)
        if written and (formula := self._formula_of(written, area_at(row, column))):
            self._sheet.add_cell(row, column, formula_value(formula, value["value"] if value else None), cell_format)
        elif value:
            runs = self._runs_of(string, cell_format) if string and string.parts else None
            self._sheet.add_cell(row, column, value, cell_format, runs)
        else:
            self._sheet.paint(area_at(row, column), cell_format)

    def _value_of(self, kind: str, saved: str, cell_format: Attributes) -> Attributes | None:
        if saved == "":
            return None
        if kind == "n":
            return serial_value(saved, cell_format.get("number_format"), self._workbook.date_shift)
        if kind == "b":
            return boolean_value(is_on(saved))
        return date_value(saved) if kind == "d" else {"value": saved, "type": "error" if kind == "e" else "text"}

    def _runs_of(self, string: RichString, cell_format: Attributes) -> list[Run]:
        self._sheet.budget.copies(len(string.parts), byte_length(string.text))
        run_format = self._workbook.styles.run_format
        return [
            (string_of(part), run_format(font) if (font := one(part, "rPr")) else cell_format) for part in string.parts
        ]

    def _formula_of(self, written: Element, here: Area) -> str:
        """A shared formula is written in its first cell alone."""
        kind, identifier = written["attributes"].get("t"), written["attributes"].get("si", "")
        formula = canonical_formula(whole_text(written).removeprefix("="), self._sheet.name)
        if kind == "array":
            self._sheet.arrays.append(parse_area(written["attributes"].get("ref")) or here)
        if kind == "shared" and formula:
            self._shared[identifier] = (formula, here)
        if kind != "shared" or formula or identifier not in self._shared:
            return formula
        formula, origin = self._shared[identifier]
        self._sheet.budget.steps(byte_length(formula) >> 3)
        return shift_formula(formula, here.top - origin.top, here.left - origin.left)


def _add_lines(lines: Lines, first: int, count: int, attributes: Attributes, size: float | None) -> None:
    lines.add(first, count, size, is_on(attributes.get("hidden")), integer(attributes.get("outlineLevel"), 0))
