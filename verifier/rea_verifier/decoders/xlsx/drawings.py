"""Charts, images and shapes."""

from __future__ import annotations

import re

from ...elements import child_elements, descendants, whole_text
from ...model import Element
from ..office_attributes import local_name
from ..office_measures import hex_colour, integer
from ..spreadsheet.addresses import COLUMNS, cell_name
from ..spreadsheet.formatting import Settings, flag, measure
from ..spreadsheet.formula import canonical_formula
from ..spreadsheet.members import Series, chart, member
from .parts import attributes_at, decimal, every, is_on, one, relationship_id, text_at
from .workbook import XlsxWorkbook

_UNITS_PER_POINT = 12_700
_LEGEND_SIDES = {"l": "left", "t": "top", "b": "bottom"}


def drawings_of(workbook: XlsxWorkbook, part: str) -> list[Element]:
    name = workbook.ooxml.related(part, "drawing") or ""
    root = workbook.ooxml.xml(name)
    anchors = [anchor for anchor in (child_elements(root) if root else []) if anchor["name"].endswith("Anchor")]
    return [_drawing_of(workbook, name, anchor) for anchor in anchors]


def _drawing_of(workbook: XlsxWorkbook, part: str, anchor: Element) -> Element:
    ooxml, box = workbook.ooxml, _box_of(anchor)
    workbook.budget.steps(len(descendants(anchor)))
    plot_id = relationship_id(attributes_at(anchor, "graphicFrame", "graphic", "graphicData", "chart"))
    if plot := one(ooxml.xml(ooxml.target(part, plot_id) or ""), "chart"):
        workbook.budget.steps(len(descendants(plot)))
        return _chart_of(plot, box)
    picture = ooxml.target(part, relationship_id(attributes_at(anchor, "pic", "blipFill", "blip"), "embed"))
    if picture is not None:
        return member("image", {"hash": ooxml.hash(picture), **box})
    fill = hex_colour(attributes_at(anchor, "sp", "spPr", "solidFill", "srgbClr").get("val"))
    return member("shape", {"text": _text_in(anchor), "fill": fill, **box})


def _box_of(anchor: Element) -> Settings:
    def length(units: str | None) -> str | None:
        value = decimal(units)
        return measure(value / _UNITS_PER_POINT) if value else None

    size = next((part["attributes"] for part in descendants(anchor) if "cx" in part["attributes"]), {})
    extent = {"width": length(size.get("cx")), "height": length(size.get("cy"))}
    if position := one(anchor, "pos"):
        return {"x": length(position["attributes"].get("x")), "y": length(position["attributes"].get("y")), **extent}
    row, column = (max(0, integer(text_at(anchor, "from", name), 0)) for name in ("row", "col"))
    return {"anchor": cell_name(row, column % COLUMNS), **extent}


def _text_in(holder: Element | None) -> str:
    return "\n".join(text_at(paragraph, "r", "t") for paragraph in (descendants(holder, "a:p") if holder else []))


def _chart_of(plot: Element, box: Settings) -> Element:
    parts = [part for area in every(plot, "plotArea") for part in child_elements(area)]
    groups = [part for part in parts if part["name"].endswith("Chart")]
    x_axis, y_axis, *_ = [*(part for part in parts if part["name"].endswith("Ax")), None, None]
    first = next(iter(groups), None)
    kind = re.sub(r"(?:3D)?Chart\Z", "", local_name(first["name"])) if first else ""
    grouping = attributes_at(first, "grouping").get("val")
    series = [data for group in groups for data in every(group, "ser")]
    labels = [
        label
        for holder in groups + series
        for tag in ("showVal", "showPercent")
        for label in every(holder, "dLbls", tag)
    ]
    legend = one(plot, "legend")
    settings = {
        "type": "column" if kind == "bar" and attributes_at(first, "barDir").get("val") != "bar" else kind,
        "stacked": "percent" if grouping == "percentStacked" else flag(grouping == "stacked"),
        "title": _text_in(one(plot, "title", "tx")),
        "x_title": _text_in(one(x_axis, "title", "tx")),
        "y_title": _text_in(one(y_axis, "title", "tx")),
        "legend": _LEGEND_SIDES.get(attributes_at(legend, "legendPos").get("val", ""), "right") if legend else None,
        "data_labels": flag(any(is_on(label["attributes"].get("val")) for label in labels)),
    }
    return chart({**settings, **box}, [_series_of(data) for data in series])


def _series_of(data: Element) -> Series:
    values, categories = one(data, "val") or one(data, "yVal"), one(data, "cat") or one(data, "xVal")
    return Series(_range_in(one(data, "tx")), _range_in(values), _range_in(categories))


def _range_in(source: Element | None) -> str:
    formulas = (part for part in (descendants(source) if source else []) if local_name(part["name"]) == "f")
    return canonical_formula(whole_text(next(formulas, "")))
