"""How a sheet is shown, protected and printed."""

from __future__ import annotations

from ...elements import child_elements, descendants, first_child, whole_text
from ...model import Element
from ..odf_package import OdfPackage
from ..office_measures import hex_colour, integer, points
from ..spreadsheet.budget import Budget
from ..spreadsheet.formatting import SIDES, Settings, flag, given
from ..spreadsheet.page import area_list, frozen_at, page_band, page_fit, page_margins, page_scale, paper_name
from ..spreadsheet.walks import attributes_of
from .formula import odf_areas
from .text import text_of
from .workbook import OdsWorkbook

_USUAL_BANDS = {"header": "&C&A", "footer": "&CPage &P"}
_USUAL_MARGIN = 56.7
_FROZEN = "2"


def views_of(odf: OdfPackage) -> dict[str, Element]:
    settings = first_child(odf.archive.peek("settings.xml") or odf.content, "office:settings")
    for views in descendants(settings, "config:config-item-map-named") if settings else []:
        if views["attributes"].get("config:name") == "Tables":
            return {view["attributes"].get("config:name", ""): view for view in child_elements(views)}
    return {}


def set_up_of(workbook: OdsWorkbook, table: Element) -> Settings:
    attributes, styles = table["attributes"], workbook.styles.all
    name = attributes.get("table:style-name")
    style = styles.properties("table", name)
    return {
        "hidden": flag(style.get("table/table:display") == "false"),
        "tab_color": hex_colour(style.get("table/table:tab-color", style.get("table/tableooo:tab-color"))),
        "protected": flag(attributes.get("table:protected") == "true"),
        "password": flag(bool(attributes.get("table:protection-key"))),
        **_view_of(workbook.views.get(attributes.get("table:name", ""))),
        "print_range": area_list(odf_areas(attributes.get("table:print-ranges"))),
        **_page_of(workbook, given(styles.inherited("table", name, "style:master-page-name"), "Default")),
    }


def _view_of(view: Element | None) -> Settings:
    items = {item["attributes"].get("config:name"): whole_text(item) for item in (child_elements(view) if view else [])}

    def frozen(way: str) -> int:
        return integer(items.get(f"{way}SplitPosition"), 0) if items.get(f"{way}SplitMode") == _FROZEN else 0

    grid = "false" if items.get("ShowGrid") == "false" else None
    return {"frozen_at": frozen_at(frozen("Vertical"), frozen("Horizontal")), "grid": grid}


def _page_of(workbook: OdsWorkbook, name: str) -> Settings:
    def named(holder_tag: str, tag: str, wanted: str | None) -> Element | None:
        holder = first_child(workbook.odf.styles, holder_tag)
        workbook.budget.steps(len(holder["children"]) if holder else 0)
        styles = child_elements(holder, tag) if holder else []
        return next((style for style in styles if style["attributes"].get("style:name") == wanted), None)

    master = named("office:master-styles", "style:master-page", name)
    layout = named("office:automatic-styles", "style:page-layout", attributes_of(master).get("style:page-layout-name"))
    page = attributes_of(layout, "style:page-layout-properties")
    pages = [integer(page.get(f"style:scale-to-{way}", page.get(f"loext:scale-to-{way}")), 0) for way in "XY"]
    margins = [given(points(page.get(f"fo:margin-{side}", page.get("fo:margin"))), _USUAL_MARGIN) for side in SIDES]
    return {
        "orientation": "landscape" if page.get("style:print-orientation") == "landscape" else None,
        "paper": paper_name(points(page.get("fo:page-width")), points(page.get("fo:page-height"))),
        "margins": page_margins(margins),
        "scale": page_scale(page.get("style:scale-to")),
        "fit": page.get("style:scale-to-pages", page_fit(*pages)),
        "centred": page.get("style:table-centering", "").replace("none", "", 1),
        "print_grid": flag("grid" in page.get("style:print", "")),
        **{
            f"page_{kind}": _band_of(workbook.budget, first_child(master, f"style:{kind}")) if master else usual
            for kind, usual in _USUAL_BANDS.items()
        },
    }


def _band_of(budget: Budget, band: Element | None) -> str | None:
    if not band or band["attributes"].get("style:display") == "false":
        return None
    left, centre, right = (text_of(first_child(band, f"style:region-{s}"), budget) for s in ("left", "center", "right"))
    return page_band(left, centre or text_of(band, budget), right)
