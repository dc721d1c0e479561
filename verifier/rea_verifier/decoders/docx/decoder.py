"""The document as a whole: its body, notes, sections, headers and footers."""

from __future__ import annotations

from dataclasses import replace

from ...elements import child_elements, element, first_child
from ...model import ContentDecoder, Document, Element, Limits
from ..office_attributes import attributes_at, members_of
from ..office_measures import hex_colour, integer
from ..office_properties import ooxml_properties
from ..ooxml_colours import palette_of
from ..ooxml_drawing import DrawingPart
from ..ooxml_package import OoxmlPackage, ooxml_kind
from ..prose.blocks import page, settled, text_document
from ..prose.budget import Budget
from .properties import is_on, twips, value_of
from .styles import DocxStyles
from .text import DocxText


def _decode(document: Document, limits: Limits) -> Element:
    ooxml = OoxmlPackage(document)
    styles, main = DocxStyles(ooxml), ooxml.main_part()
    text = DocxText(DrawingPart(ooxml, main, styles.theme, palette_of(styles.theme, {}), Budget(limits)), styles)
    for kind in ("footnotes", "endnotes", "comments"):
        reader = _open(text, ooxml.related(main, kind) or "")
        for one in members_of(ooxml.xml(reader.part.name)):
            text.notes[f"{one['name']} {one['attributes'].get('w:id', '')}"] = (reader, one)
    body = first_child(ooxml.xml(main), "w:body")
    blocks = text.blocks(body)
    sections = [section for section, _ in text.sections] + members_of(body, "w:sectPr")
    # Whether a section ends with a new page is said by the one that follows it.
    endings = zip(text.sections, sections[1:], strict=False)
    unbroken = {id(ending) for (_, ending), following in endings if value_of(following, "w:type") == "continuous"}
    kept = [block for block in blocks if id(block) not in unbroken]
    return text_document(ooxml_properties(ooxml), _read_pages(text, sections), kept)


def _open(text: DocxText, name: str) -> DocxText:
    return DocxText(replace(text.part, name=name), text.styles)


def _read_pages(text: DocxText, sections: list[Element]) -> list[Element]:
    """A section keeps the headers and footers of the one before, unless it names its own."""
    ooxml, name = text.part.ooxml, text.part.name
    has_even = is_on(ooxml.related_xml(name, "settings"), "w:evenAndOddHeaders")
    fill = hex_colour(attributes_at(ooxml.xml(name), "w:background").get("w:color"))
    targets: dict[str, str] = {}
    pages: list[Element] = []
    for section in sections:
        for member in child_elements(section):
            if target := ooxml.target(name, member["attributes"].get("r:id")):
                targets[f"{member['name']} {member['attributes'].get('w:type', '')}"] = target
        kinds = ["default", *["even"] * has_even, *["first"] * is_on(section, "w:titlePg")]
        margins = _read_margins(text, targets, kinds)
        columns = str(max(integer(attributes_at(section, "w:cols").get("w:num"), 1), 1))
        pages.append(page(_lengths_of(section, {margin["name"] for margin in margins}), columns, fill, margins))
    return pages


def _read_margins(text: DocxText, targets: dict[str, str], kinds: list[str]) -> list[Element]:
    margins: list[Element] = []
    for tag in ("header", "footer"):
        for kind in kinds:
            target = targets.get(f"w:{tag}Reference {kind}", "")
            if root := text.part.ooxml.xml(target):
                blocks = settled(_open(text, target).blocks(text.part.budget.shared(root)))
                margins.append(element(tag, {} if kind == "default" else {"pages": kind}, [*blocks]))
    return margins


def _lengths_of(section: Element, margins: set[str]) -> dict[str, float | None]:
    """A margin is the paper left empty: it ends at the header, so that adding one doesn't change it."""
    size, margin = attributes_at(section, "w:pgSz"), attributes_at(section, "w:pgMar")
    return {
        "width": twips(size.get("w:w")),
        "height": twips(size.get("w:h")),
        "margin_top": twips(margin.get("w:header" if "header" in margins else "w:top")),
        "margin_bottom": twips(margin.get("w:footer" if "footer" in margins else "w:bottom")),
        "margin_left": twips(margin.get("w:left")),
        "margin_right": twips(margin.get("w:right")),
    }


DOCX_DECODER = ContentDecoder("docx", lambda document: ooxml_kind(document) == "document", _decode)
