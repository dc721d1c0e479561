"""The cells of a file's sheets, which may share formulas with each other."""

from __future__ import annotations

from ...elements import whole_text
from ...model import Element
from ..office_attributes import Attributes
from ..office_measures import integer
from ..spreadsheet.addresses import Area, area_at, is_on_sheet
from ..spreadsheet.budget import byte_length
from ..spreadsheet.formatting import PLAIN
from ..spreadsheet.formula import canonical_formula, shift_formula
from ..spreadsheet.number_format import canonical_number_format
from ..spreadsheet.regions import Strip, patch_at
from ..spreadsheet.sheet import Sheet
from ..spreadsheet.values import boolean_value, formula_value, serial_value
from ..spreadsheet.walks import listed
from .parts import gnumeric_formula, is_on

_BOOLEAN, _INTEGER, _FLOAT, _ERROR = "20", "30", "40", "50"


class CellReader:
    def __init__(self, date_shift: int) -> None:
        self._date_shift = date_shift
        self._shared: dict[str, tuple[str, Area]] = {}

    def read(self, source: Element, sheet: Sheet, formats: list[Strip]) -> None:
        for cell in listed(source, "gnm:Cells"):
            value_of = cell["attributes"].get
            row, column = integer(value_of("Row"), -1), integer(value_of("Col"), -1)
            area = area_at(row, column, integer(value_of("Rows"), 1), integer(value_of("Cols"), 1))
            if not is_on_sheet(area):
                continue
            patch = patch_at(formats, row, column)
            cell_format = _with_own_format(patch.format if patch else PLAIN, value_of("ValueFormat"))
            if content := self._formula_of(cell, area, sheet) or self._value_of(cell, cell_format):
                sheet.add_cell(row, column, content, cell_format)
            if value_of("Rows") is not None:
                sheet.arrays.append(area)

    def _formula_of(self, cell: Element, here: Area, sheet: Sheet) -> Attributes | None:
        """A shared formula is written in its first cell alone."""
        attributes, text = cell["attributes"], whole_text(cell)
        identifier, result = attributes.get("ExprID"), attributes.get("Value")
        if text.startswith("=") and ("ValueType" not in attributes or result is not None):
            if identifier is not None:
                self._shared[identifier] = (gnumeric_formula(text[1:]), here)
            return formula_value(gnumeric_formula(text[1:], sheet.name), result)
        if identifier is None or identifier not in self._shared:
            return None
        formula, origin = self._shared[identifier]
        sheet.budget.steps(byte_length(formula) >> 2)
        shifted = shift_formula(formula, here.top - origin.top, here.left - origin.left)
        return formula_value(canonical_formula(shifted, sheet.name) if "!" in shifted else shifted, result)

    def _value_of(self, cell: Element, cell_format: Attributes) -> Attributes | None:
        kind, value = cell["attributes"].get("ValueType"), whole_text(cell)
        if value == "":
            return None
        if kind in (_FLOAT, _INTEGER):
            return serial_value(value, cell_format.get("number_format"), self._date_shift)
        if kind == _BOOLEAN:
            return boolean_value(is_on(value))
        return {"value": value, "type": "error" if kind == _ERROR else "text"}


def _with_own_format(cell_format: Attributes, own: str | None) -> Attributes:
    """A value remembers how it was typed, which shows where its cell has no number format, or how its parts are set."""
    if own and own.startswith("@["):
        return {**cell_format, "markup": own[1:]}
    number_format = None if own is None or "number_format" in cell_format else canonical_number_format(own)
    return {**cell_format, "number_format": number_format} if number_format else cell_format
