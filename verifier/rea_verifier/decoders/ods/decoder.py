"""An OpenDocument spreadsheet as a workbook."""

from __future__ import annotations

from ...elements import child_elements, element
from ...model import ContentDecoder, Document, Element, Limits
from ..odf_package import odf_kind, open_odf
from ..office_attributes import opaque, present
from ..office_properties import odf_properties
from ..spreadsheet.budget import Budget
from ..spreadsheet.formatting import Settings, flag, measure
from ..spreadsheet.page import area_list
from ..spreadsheet.sheet import Sheet
from .drawings import drawings_of
from .grid import HOLDERS, Grid
from .range_rules import read_conditions, validations_of
from .ranges import names_of, read_data_ranges
from .set_up import set_up_of, views_of
from .styles import CellStyles
from .workbook import OdsWorkbook

# The children of the body and of a table that are read, or that mean nothing. Any other is kept by its hash.
_KNOWN = {
    *HOLDERS,
    "calcext:conditional-formats",
    "gnm:selections",
    "loext:table-protection",
    "office:forms",
    "table:calculation-settings",
    "table:content-validations",
    "table:data-pilot-tables",
    "table:database-ranges",
    "table:named-expressions",
    "table:shapes",
    "table:table",
    "table:table-column",
    "table:table-row",
    "text:soft-page-break",
}


def _decode(document: Document, limits: Limits) -> Element:
    odf = open_odf(document)
    body, styles, budget = odf.body, CellStyles(odf), Budget(limits)
    workbook = OdsWorkbook(odf, styles, budget, validations_of(body, budget), views_of(odf))
    sheets = [_read_sheet(workbook, table) for table in child_elements(body, "table:table")]
    read_data_ranges(body, {sheet.name: sheet for sheet, _ in sheets})
    settings = {**styles.base_font, "protected": flag(body["attributes"].get("table:structure-protected") == "true")}
    finished = [sheet.to_element(set_up) for sheet, set_up in sheets]
    return element(
        "workbook", present(settings), [*finished, *names_of(body), *_unknown_in(body), *odf_properties(odf)]
    )


def _read_sheet(workbook: OdsWorkbook, table: Element) -> tuple[Sheet, Settings]:
    sheet = Sheet(table["attributes"].get("table:name", ""), workbook.budget)
    grid = Grid(workbook, sheet)
    grid.read(table)
    read_conditions(table, workbook.styles, sheet)
    for shapes in child_elements(table, "table:shapes"):
        sheet.members += drawings_of(workbook, shapes)
    sheet.members += names_of(table) + _unknown_in(table)
    of_grid = {"column_width": measure(grid.finish_columns()), "print_titles": area_list(grid.titles)}
    return sheet, {**set_up_of(workbook, table), **of_grid}


def _unknown_in(holder: Element) -> list[Element]:
    return [opaque(child) for child in child_elements(holder) if child["name"] not in _KNOWN]


ODS_DECODER = ContentDecoder("ods", lambda document: odf_kind(document) == "office:spreadsheet", _decode)
