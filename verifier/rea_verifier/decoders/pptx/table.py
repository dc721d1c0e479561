"""Reads a table on a slide."""

from __future__ import annotations

from ...elements import child_elements, first_child, whole_text
from ...model import Element
from ..office_attributes import Attributes, attributes_at, members_of
from ..office_measures import integer
from ..ooxml_colours import mixed
from ..ooxml_drawing import emu_points, fill_in
from ..prose.blocks import cell, table, table_row
from .part import SlidePart
from .text import read_text

# Medium Style 2, which every new table gets. Files name it without defining it, and a save writes it out.
_USUAL_STYLE = "{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}"


def read_table(part: SlidePart, source: Element) -> Element:
    rows: list[Element] = []
    for place, row in enumerate(child_elements(source, "a:tr")):
        fill, given = _usual_look(part, first_child(source, "a:tblPr"), place)
        cells = [one for one in child_elements(row, "a:tc") if not (_is_set(one, "hMerge") or _is_set(one, "vMerge"))]
        rows.append(table_row([_read_cell(part, member, fill, given) for member in cells]))
    widths = [emu_points(column["attributes"].get("w")) for column in members_of(first_child(source, "a:tblGrid"))]
    return table(rows, widths, None)


def _read_cell(part: SlidePart, source: Element, below: str | None, given: Attributes) -> Element:
    fill = fill_in(first_child(source, "a:tcPr"), part.palette) or below
    return cell(
        integer(source["attributes"].get("gridSpan"), 1),
        integer(source["attributes"].get("rowSpan"), 1),
        None if fill == "none" else fill,
        {"ctr": "middle", "b": "bottom"}.get(attributes_at(source, "a:tcPr").get("anchor", "")),
        read_text(part, first_child(source, "a:txBody"), [part.default_text], given),
    )


def _usual_look(part: SlidePart, properties: Element | None, row: int) -> tuple[str | None, Attributes]:
    """A row's fill, and the properties of its text."""
    if not properties or whole_text(first_child(properties, "a:tableStyleId") or "") != _USUAL_STYLE:
        return None, {}
    accent, has_heading = part.palette.get("accent1", "#000000"), _is_set(properties, "firstRow")
    if has_heading and row == 0:
        return accent, {"colour": part.palette.get("lt1", "#ffffff")}
    is_band = _is_set(properties, "bandRow") and row % 2 == has_heading
    return mixed(accent, 1, 0.4 if is_band else 0.2), {}


def _is_set(source: Element, name: str) -> bool:
    return source["attributes"].get(name) in ("1", "true")
