"""Reads a table, with what its style gives each cell."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import accumulate
from typing import TYPE_CHECKING

from ...elements import child_elements, first_child
from ...model import Element
from ..office_attributes import Attributes, attributes_at, first_of, members_of
from ..office_measures import integer
from ..prose.blocks import cell, table, table_row
from ..prose.formatting import flag
from .content import content_of
from .properties import is_line, shading_of, twips, value_of

if TYPE_CHECKING:
    from .text import DocxText

# The switches of `w:tblLook`, with their bits in its older form.
_LOOK_BITS = {
    "firstRow": 0x20,
    "lastRow": 0x40,
    "firstColumn": 0x80,
    "lastColumn": 0x100,
    "noHBand": 0x200,
    "noVBand": 0x400,
}


@dataclass
class _Span:
    columns: int
    rows: int = 0


def read_table(text: DocxText, source: Element) -> Element:
    direct = first_child(source, "w:tblPr")
    chain = text.styles.chain("table", value_of(direct, "w:tblStyle"))
    switches = _switches_of(attributes_at(direct, "w:tblLook"))
    lines = [row for row in content_of(source) if row["name"] == "w:tr"]
    grid = [[member for member in content_of(row) if member["name"] == "w:tc"] for row in lines]
    widths = [twips(one["attributes"].get("w:w")) for one in members_of(first_child(source, "w:tblGrid"), "w:gridCol")]
    spans = _spans_of(grid, widths)
    regions: dict[tuple[str, ...], tuple[list[Element], Attributes]] = {}
    borders = _has_lines(first_of(first_child(one, "w:tblPr", "w:tblBorders") for one in (source, *chain[::-1])))
    rows: list[list[Element]] = [[] for _ in grid]
    for (row, column), span in spans.items():
        conditions = _conditions_at(switches, row, len(grid), column, len(grid[row]))
        if conditions not in regions:
            regions[conditions] = _style_of_region(text, chain, conditions)
        rows[row].append(_read_cell(text, grid[row][column], span, *regions[conditions]))
        borders = borders or _has_lines(first_child(grid[row][column], "w:tcPr", "w:tcBorders"))
    return table([table_row(cells) for cells in rows], widths, borders)


def _read_cell(text: DocxText, source: Element, span: _Span, layers: list[Element], of_table: Attributes) -> Element:
    fills = [shading_of(first_child(layer, "w:tcPr")) for layer in (source, *layers[::-1])]
    fill = next((colour for colour in fills if colour is not None), None)
    vertical_align = (value_of(first_child(source, "w:tcPr"), "w:vAlign") or "").replace("center", "middle")
    return cell(span.columns, span.rows, fill, vertical_align, text.blocks(source, of_table))


def _has_lines(borders: Element | None) -> bool:
    return any(map(is_line, members_of(borders)))


def _spans_of(grid: list[list[Element]], widths: list[float | None]) -> dict[tuple[int, int], _Span]:
    """What each cell covers, by its row and place. One that only continues the cell above is not listed."""
    spans: dict[tuple[int, int], _Span] = {}
    above: dict[int, _Span] = {}
    # Where two rows round an edge differently, the grid gets a column too thin to see.
    slivers = [0, *accumulate(1 if width and width < 1 else 0 for width in widths)]
    for row, cells in enumerate(grid):
        column = 0
        for place, member in enumerate(cells):
            end = column + max(integer(value_of(first_child(member, "w:tcPr"), "w:gridSpan"), 1), 1)
            merge = first_child(member, "w:tcPr", "w:vMerge")
            if not (merge and merge["attributes"].get("w:val") != "restart" and column in above):
                thin = slivers[min(end, len(widths))] - slivers[min(column, len(widths))]
                above[column] = spans[row, place] = _Span(end - column - thin)
            above[column].rows += 1
            column = end
    return spans


def _switches_of(look: Attributes) -> set[str]:
    bits = int(look["w:val"], 16) if re.fullmatch("[0-9a-fA-F]{1,4}", look.get("w:val", "")) else 0x4A0
    return {name for name, bit in _LOOK_BITS.items() if look.get(f"w:{name}", flag(bits & bit > 0)) in ("1", "true")}


def _conditions_at(on: set[str], row: int, rows: int, column: int, columns: int) -> tuple[str, ...]:
    """The parts of a table style that apply to a cell, weakest first."""
    is_top, is_left = "firstRow" in on and row == 0, "firstColumn" in on and column == 0
    conditions = [
        "" if "noVBand" in on or is_left else f"band{(column + ('firstColumn' in on)) % 2 + 1}Vert",
        "" if "noHBand" in on or is_top else f"band{(row + ('firstRow' in on)) % 2 + 1}Horz",
        "firstCol" if is_left else "",
        "lastCol" if "lastColumn" in on and column == columns - 1 else "",
        "firstRow" if is_top else "",
        "lastRow" if "lastRow" in on and row == rows - 1 else "",
    ]
    return tuple(filter(None, conditions))


def _style_of_region(
    text: DocxText, chain: list[Element], conditions: tuple[str, ...]
) -> tuple[list[Element], Attributes]:
    parts = [part for style in chain for part in child_elements(style, "w:tblStylePr")]
    layers = chain + [part for name in conditions for part in parts if part["attributes"].get("w:type") == name]
    return layers, text.styles.stated(layers)
