"""Reads a table. A cell that another's span covers is left out."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ...elements import child_elements
from ...model import Element
from ..office_attributes import either, present, with_attributes
from ..office_measures import hex_colour, integer, points
from ..prose.blocks import cell, table, table_row
from ..prose.shapes import given_name
from .look import bordered_sides
from .setting import Setting

if TYPE_CHECKING:
    from .text import OdfText

_GROUP = re.compile(r"table:table-(?:header-rows|rows|row-group|header-columns|columns|column-group)")


def read_table(text: OdfText, source: Element, setting: Setting) -> Element:
    rows: list[Element] = []
    borders = False
    for row in _grouped(source, "table:table-row"):
        cells: list[Element] = []
        for member in child_elements(row, "table:table-cell"):
            name = member["attributes"].get("table:style-name", row["attributes"].get("table:default-cell-style-name"))
            borders = borders or bool(bordered_sides(text.styles.properties("table-cell", name), "table-cell"))
            cells += text.budget.repeat(
                _read_cell(text, member, name, row, setting), _count(member, "columns-repeated")
            )
        rows += text.budget.repeat(table_row(cells), _count(row, "rows-repeated"))
    widths: list[float | None] = []
    for column in _grouped(source, "table:table-column"):
        properties = text.styles.properties("table-column", column["attributes"].get("table:style-name"))
        count = len(text.budget.repeat(column, _count(column, "columns-repeated")))
        widths += [points(properties.get("table-column/style:column-width"))] * count
    made = table(rows, widths, None if setting.shape_look else borders)
    return with_attributes(made, present({"name": given_name(source["attributes"].get("table:name"))}))


def _read_cell(text: OdfText, source: Element, name: str | None, row: Element, setting: Setting) -> Element:
    get = text.styles.properties("table-cell", name).get
    of_row = text.styles.properties("table-row", row["attributes"].get("table:style-name"))
    drawn = None if get("graphic/draw:fill") == "none" else get("graphic/draw:fill-color")
    own_fill = hex_colour(either(drawn, get("table-cell/fo:background-color")))
    shape_look = setting.shape_look
    inner = Setting(lambda _: shape_look(1).with_style("table-cell", name)) if shape_look else Setting()
    return cell(
        _count(source, "columns-spanned"),
        _count(source, "rows-spanned"),
        own_fill or hex_colour(of_row.get("table-row/fo:background-color")),
        get("table-cell/style:vertical-align", get("graphic/draw:textarea-vertical-align")),
        text.blocks(child_elements(source), inner),
    )


def _count(source: Element, what: str) -> int:
    return integer(source["attributes"].get(f"table:number-{what}"), 1)


def _grouped(parent: Element, tag: str) -> list[Element]:
    found: list[Element] = []
    for member in child_elements(parent):
        found += (
            [member] if member["name"] == tag else _grouped(member, tag) if _GROUP.fullmatch(member["name"]) else []
        )
    return found
