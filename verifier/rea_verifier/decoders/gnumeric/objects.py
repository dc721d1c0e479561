"""Comments, charts, images and shapes."""

from __future__ import annotations

from ...elements import child_elements, descendants, first_child, whole_text
from ...model import Element
from ..spreadsheet.addresses import FIRST_CELL, cell_name, parse_area
from ..spreadsheet.formatting import flag
from ..spreadsheet.members import Series, chart, member, picture_hash
from ..spreadsheet.sheet import Sheet
from ..spreadsheet.walks import attributes_of, listed
from .parts import enum_word, gnumeric_formula, is_on

_CHART_TYPES = {"barcol": "column", "xy": "scatter", "ring": "doughnut"}


def pictures_of(workbook: Element) -> dict[str, str]:
    """The hashes of the workbook's pictures, by name."""
    return {image["attributes"].get("name", ""): picture_hash(whole_text(image)) for image in listed(workbook, "GODoc")}


def read_objects(source: Element, sheet: Sheet, pictures: dict[str, str]) -> None:
    for placed in listed(source, "gnm:Objects"):
        top, left, _, _ = parse_area(placed["attributes"].get("ObjectBound")) or FIRST_CELL
        anchor, content = cell_name(top, left), first_child(placed, "Content")
        if placed["name"] == "gnm:CellComment":
            sheet.add_comment(top, left, placed["attributes"].get("Text", ""))
        elif placed["name"] == "gnm:SheetObjectGraph":
            sheet.members.append(_chart_of(placed, anchor))
        elif placed["name"] == "gnm:SheetObjectImage" and content:
            digest = pictures.get(content["attributes"].get("name", "")) or picture_hash(whole_text(content))
            sheet.members.append(member("image", {"hash": digest, "anchor": anchor}))
        else:
            sheet.members.append(member("shape", {"text": placed["attributes"].get("Label"), "anchor": anchor}))


def _chart_of(graph: Element, anchor: str) -> Element:
    plot, legend = _first_in_role(graph, "Plot"), _first_in_role(graph, "Legend")
    kind = enum_word(attributes_of(plot).get("type"), "Gog").replace("plot", "", 1)
    grouping = _property(plot, "type")
    settings = {
        "type": "bar" if kind == "barcol" and is_on(_property(plot, "horizontal")) else _CHART_TYPES.get(kind, kind),
        "stacked": "percent" if grouping == "as_percentage" else flag(grouping == "stacked"),
        "title": _text_in_role(graph, "Title"),
        "x_title": _text_in_role(_first_in_role(graph, "X-Axis"), "Label"),
        "y_title": _text_in_role(_first_in_role(graph, "Y-Axis"), "Label"),
        "legend": _property(legend, "compass") or "right" if legend else None,
        "data_labels": flag(bool(_in_role(graph, "Data labels"))),
        "anchor": anchor,
    }
    series = [Series(*(_dimension(one, key) for key in ("-1", "1", "0"))) for one in _in_role(graph, "Series")]
    return chart(settings, series)


def _in_role(holder: Element | None, role: str) -> list[Element]:
    return [
        part for part in (descendants(holder, "GogObject") if holder else []) if part["attributes"].get("role") == role
    ]


def _first_in_role(holder: Element | None, role: str) -> Element | None:
    return next(iter(_in_role(holder, role)), None)


def _text_in_role(holder: Element | None, role: str) -> str:
    return _dimension(_first_in_role(holder, role), "0").removeprefix('"').removesuffix('"')


def _property(holder: Element | None, name: str) -> str:
    properties = child_elements(holder, "property") if holder else []
    return whole_text(next((one for one in properties if one["attributes"].get("name") == name), ""))


def _dimension(holder: Element | None, key: str) -> str:
    found = (one for one in listed(holder, "data") if one["attributes"].get("id") == key)
    return gnumeric_formula(whole_text(next(found, "")))
