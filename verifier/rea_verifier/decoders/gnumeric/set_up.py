"""How a sheet is shown, protected and printed."""

from __future__ import annotations

import re

from ...elements import first_child
from ...model import Element
from ...numerals import parse_decimal
from ..office_attributes import Attributes
from ..office_measures import integer
from ..spreadsheet.addresses import FIRST_CELL, parse_area
from ..spreadsheet.formatting import Settings, flag, given
from ..spreadsheet.page import frozen_at, page_band, page_centring, page_fit, page_margins, page_scale
from ..spreadsheet.walks import attributes_of, text_at
from .parts import colour_of, is_on

_FIELDS = {"PAGE": "&P", "PAGES": "&N", "TAB": "&A", "DATE": "&D", "TIME": "&T", "FILE": "&F"}
_USUAL_MARGINS = {"top": 120, "bottom": 120, "left": 72, "right": 72}


def set_up_of(source: Element) -> Settings:
    attributes, panes = source["attributes"], attributes_of(source, "gnm:SheetLayout", "gnm:FreezePanes")
    frozen, scrolling = (parse_area(panes.get(name)) or FIRST_CELL for name in ("FrozenTopLeft", "UnfrozenTopLeft"))
    rows = scrolling.top if scrolling.top > frozen.top else 0
    columns = scrolling.left if scrolling.left > frozen.left else 0
    return {
        "hidden": flag(attributes.get("Visibility", "").endswith("HIDDEN")),
        "tab_color": colour_of(attributes.get("TabColor")),
        "protected": flag(is_on(attributes.get("Protected"))),
        "frozen_at": frozen_at(rows, columns),
        "grid": "false" if is_on(attributes.get("HideGrid")) else None,
        **_page_of(first_child(source, "gnm:PrintInformation")),
    }


def _page_of(page: Element | None) -> Settings:
    def has(tag: str) -> bool:
        return is_on(attributes_of(page, tag).get("value"))

    def margin(side: str) -> float | None:
        return parse_decimal(attributes_of(page, "gnm:Margins", f"gnm:{side}").get("Points", ""))

    scaling = attributes_of(page, "gnm:Scale")
    fits = scaling.get("type", "percentage") != "percentage"
    return {
        "orientation": "landscape" if "landscape" in text_at(page, "gnm:orientation") else None,
        "paper": re.sub(r"^(?:na_letter\Z|iso_|na_)", "", text_at(page, "gnm:paper")),
        "margins": page_margins([given(margin(side), usual) for side, usual in _USUAL_MARGINS.items()]),
        "scale": None if fits else page_scale(scaling.get("percentage")),
        "fit": page_fit(integer(scaling.get("cols"), 0), integer(scaling.get("rows"), 0)) if fits else None,
        "centred": page_centring(has("gnm:hcenter"), has("gnm:vcenter")),
        "print_grid": flag(has("gnm:grid")),
        "page_header": _band_of(attributes_of(page, "gnm:Header")),
        "page_footer": _band_of(attributes_of(page, "gnm:Footer")),
    }


def _band_of(parts: Attributes) -> str:
    band = page_band(parts.get("Left", ""), parts.get("Middle", ""), parts.get("Right", ""))
    return re.sub(r"&\[([A-Z]+)\]", lambda field: _FIELDS.get(field[1], field[0]), band)
