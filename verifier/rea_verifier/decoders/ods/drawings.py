"""Charts, images and shapes."""

from __future__ import annotations

from dataclasses import replace

from ...elements import child_elements, descendants, first_child, whole_text
from ...model import Element
from ..odf_styles import OdfStyles
from ..office_attributes import local_name
from ..office_measures import hex_colour, points
from ..spreadsheet.budget import Budget
from ..spreadsheet.formatting import Settings, flag, measure
from ..spreadsheet.members import Series, chart, member, picture_hash
from ..spreadsheet.walks import attributes_of
from .formula import odf_ranges
from .text import text_of
from .workbook import OdsWorkbook

_CHART_TYPES = {"circle": "pie", "ring": "doughnut", "filled-radar": "radar"}
_LEGEND_SIDES = {"start": "left", "end": "right"}


def drawings_of(workbook: OdsWorkbook, holder: Element, anchor: str | None = None) -> list[Element]:
    """Those in a cell, or with no `anchor` those placed on the page."""
    found: list[Element] = []
    for drawing in child_elements(holder):
        if drawing["name"] == "draw:a":
            found += drawings_of(workbook, drawing, anchor)
        elif drawing["name"].startswith("draw:"):
            names = ("width", "height") if anchor else ("x", "y", "width", "height")
            box = {name: measure(points(drawing["attributes"].get(f"svg:{name}"))) for name in names}
            found.append(_drawing_of(workbook, drawing, {"anchor": anchor, **box}))
    return found


def _drawing_of(workbook: OdsWorkbook, drawing: Element, box: Settings) -> Element:
    odf, budget = workbook.odf, workbook.budget
    ole, image = first_child(drawing, "draw:object"), first_child(drawing, "draw:image")
    embedded = (
        (first_child(ole, "office:document") or odf.archive.xml(f"{_entry_of(ole)}/content.xml")) if ole else None
    )
    if embedded:
        budget.steps(len(descendants(embedded)))
    if plot := first_child(embedded, "office:body", "office:chart", "chart:chart"):
        return _chart_of(budget, plot, OdfStyles(replace(odf, styles=None), embedded), box)
    if image and not ole:
        data = first_child(image, "office:binary-data")
        digest = picture_hash(whole_text(data)) if data else odf.archive.hash(_entry_of(image)) or _entry_of(image)
        return member("image", {"hash": digest, **box})
    look = workbook.styles.all.properties("graphic", drawing["attributes"].get("draw:style-name"))
    text = "".join(text_of(part, budget) for part in [drawing, *descendants(drawing)])
    fill = None if look.get("graphic/draw:fill") == "none" else hex_colour(look.get("graphic/draw:fill-color"))
    return member("shape", {"text": text, "fill": fill, **box})


def _entry_of(link: Element) -> str:
    return link["attributes"].get("xlink:href", "").removeprefix("./").removesuffix("/")


def _chart_of(budget: Budget, plot: Element, styles: OdfStyles, box: Settings) -> Element:
    area = first_child(plot, "chart:plot-area") or plot

    def is_on(part: Element, name: str) -> bool:
        properties = styles.properties("chart", part["attributes"].get("chart:style-name"))
        return properties.get(f"chart/chart:{name}", "none") not in ("none", "false")

    def axis_title(dimension: str) -> str:
        axes = (a for a in child_elements(area, "chart:axis") if a["attributes"].get("chart:dimension") == dimension)
        return text_of(first_child(next(axes, None), "chart:title"), budget)

    kind = local_name(plot["attributes"].get("chart:class", ""))
    legend = first_child(plot, "chart:legend")
    side = attributes_of(legend).get("chart:legend-position", "end")
    series = child_elements(area, "chart:series")
    settings = {
        "type": "column" if kind == "bar" and not is_on(area, "vertical") else _CHART_TYPES.get(kind, kind),
        "stacked": "percent" if is_on(area, "percentage") else flag(is_on(area, "stacked")),
        "title": text_of(first_child(plot, "chart:title"), budget),
        "subtitle": text_of(first_child(plot, "chart:subtitle"), budget),
        "x_title": axis_title("x"),
        "y_title": axis_title("y"),
        "legend": _LEGEND_SIDES.get(side, side) if legend else None,
        "data_labels": flag(any(is_on(one, "data-label-number") for one in series)),
    }
    categories = _range_of(next(iter(descendants(area, "chart:categories")), None))
    return chart({**settings, **box}, [_series_of(one, categories) for one in series])


def _series_of(series: Element, categories: str) -> Series:
    name, values = _range_of(series, "chart:label-cell-address"), _range_of(series, "chart:values-cell-range-address")
    return Series(name, values, _range_of(first_child(series, "chart:domain")) or categories)


def _range_of(part: Element | None, name: str = "table:cell-range-address") -> str:
    return odf_ranges(attributes_of(part).get(name))
