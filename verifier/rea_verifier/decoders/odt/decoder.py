"""OpenDocument text, zipped or flat."""

from __future__ import annotations

import re

from ...elements import child_elements, element, first_child
from ...model import ContentDecoder, Document, Element, Limits
from ..odf_package import OdfPackage, odf_kind, open_odf
from ..odf_styles import own_properties
from ..office_attributes import attributes_at, members_of, present
from ..office_measures import hex_colour, integer, points
from ..office_properties import odf_properties
from ..prose.blocks import page, settled, text_document
from ..prose.budget import Budget
from .look import group_of, margin_of
from .text import OdfText

_MARGIN = re.compile(r"(?:style|loext):(header|footer)(?:-(left|first))?")


def master_pages(odf: OdfPackage) -> dict[str | None, Element]:
    masters = members_of(first_child(odf.styles, "office:master-styles"), "style:master-page")
    return {master["attributes"].get("style:name"): master for master in masters}


def _decode(document: Document, limits: Limits) -> Element:
    odf, budget = open_odf(document), Budget(limits)
    text = OdfText(odf, odf.content, budget)
    blocks = text.blocks(child_elements(odf.body))
    starts_own_style = text.page_styles and blocks and blocks[0]["name"] == "page_break"
    used = text.page_styles if starts_own_style else ["Standard", *text.page_styles]
    return text_document(odf_properties(odf), _read_pages(OdfText(odf, odf.styles, budget), used), blocks)


def _read_pages(text: OdfText, used: list[str]) -> list[Element]:
    """A page style brings along the one that follows it."""
    masters = master_pages(text.odf)
    names = [
        one for name in used for one in (name, attributes_at(masters.get(name)).get("style:next-style-name", name))
    ]
    return [_read_page(text, masters[name]) for name in dict.fromkeys(names) if name in masters]


def _read_page(text: OdfText, master: Element) -> Element:
    layout = text.styles.find("style:page-layout", master["attributes"].get("style:page-layout-name"))
    own = group_of(own_properties(layout), "page-layout") if layout else {}
    columns = integer(attributes_at(layout, "style:page-layout-properties", "style:columns").get("fo:column-count"), 1)
    margins: list[Element] = []
    for member in child_elements(master):
        kind = _MARGIN.fullmatch(member["name"])
        if kind and member["attributes"].get("style:display") != "false":
            attributes = present({"pages": "even" if kind[2] == "left" else kind[2]})
            margins.append(element(kind[1], attributes, [*settled(text.blocks(child_elements(member)))]))
    lengths = {name: points(own.get(f"fo:page-{name}")) for name in ("width", "height")}
    lengths |= {f"margin_{side}": margin_of(own, side) for side in ("top", "bottom", "left", "right")}
    return page(lengths, str(max(columns, 1)), hex_colour(own.get("fo:background-color")), margins)


ODT_DECODER = ContentDecoder("odt", lambda document: odf_kind(document) == "office:text", _decode)
