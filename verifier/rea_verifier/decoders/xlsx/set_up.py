"""How a sheet is shown, protected and printed."""

from __future__ import annotations

import math
import re

from ...model import Element
from ..office_measures import integer
from ..spreadsheet.formatting import Settings, flag, given
from ..spreadsheet.page import frozen_at, page_band, page_centring, page_fit, page_margins, page_scale
from .parts import attributes_at, decimal, is_off, is_on, one, text_at
from .styles import XlsxStyles

_PAPERS = {1: "", 3: "tabloid", 5: "legal", 8: "a3", 9: "a4", 11: "a5"}
_USUAL_INCHES = {"top": 1, "bottom": 1, "left": 0.75, "right": 0.75}
_BAND_TOKEN = re.compile(r'(&"[^"]*"?|&[0-9]+|&K[0-9A-Za-z+-]{6}|&[BIUESXY])|&[&LCR]?|[^&]+')


def set_up_of(root: Element, styles: XlsxStyles) -> Settings:
    view = one(root, "sheetViews", "sheetView")
    pane, protection = attributes_at(view, "pane"), attributes_at(root, "sheetProtection")
    rows, columns = (math.floor(decimal(pane.get(split)) or 0) for split in ("ySplit", "xSplit"))
    return {
        "tab_color": styles.colour(one(root, "sheetPr", "tabColor")),
        "protected": flag(is_on(protection.get("sheet"))),
        "password": flag(bool(protection.get("password", protection.get("hashValue")))),
        "frozen_at": frozen_at(rows, columns) if pane.get("state", "").startswith("frozen") else None,
        "grid": "false" if is_off(attributes_at(view).get("showGridLines")) else None,
        **_page_of(root),
    }


def _page_of(root: Element) -> Settings:
    page, margins, options = (attributes_at(root, tag) for tag in ("pageSetup", "pageMargins", "printOptions"))
    fits = is_on(attributes_at(root, "sheetPr", "pageSetUpPr").get("fitToPage"))
    return {
        "orientation": "landscape" if page.get("orientation") == "landscape" else None,
        "paper": _PAPERS.get(integer(page.get("paperSize"), 1), f"size{page.get('paperSize')}"),
        "margins": page_margins(
            [given(decimal(margins.get(side)), usual) * 72 for side, usual in _USUAL_INCHES.items()]
        ),
        "scale": None if fits else page_scale(page.get("scale")),
        "fit": page_fit(integer(page.get("fitToWidth"), 1), integer(page.get("fitToHeight"), 1)) if fits else None,
        "centred": page_centring(is_on(options.get("horizontalCentered")), is_on(options.get("verticalCentered"))),
        "print_grid": flag(is_on(options.get("gridLines"))),
        "page_header": _band_of(text_at(root, "headerFooter", "oddHeader")),
        "page_footer": _band_of(text_at(root, "headerFooter", "oddFooter")),
    }


def _band_of(written: str) -> str:
    parts: dict[str, list[str]] = {"&L": [], "&C": [], "&R": []}
    part = parts["&C"]
    for token in _BAND_TOKEN.finditer(written):
        if token[0] in parts:
            part = parts[token[0]]
        elif not token[1]:
            part.append("&" if token[0] == "&&" else token[0])
    return page_band(*map("".join, parts.values()))
