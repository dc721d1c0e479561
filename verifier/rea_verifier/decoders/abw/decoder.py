"""The document as a whole: its properties, sections, headers and footers."""

from __future__ import annotations

from ...elements import child_elements, element, first_child, whole_text
from ...model import ContentDecoder, Document, Element, Limits
from ..office_archive import tree_root
from ..office_attributes import Attributes, attributes_at, either, members_of, present
from ..office_measures import hex_colour, points
from ..office_properties import document_properties
from ..prose.blocks import page, settled, text_document
from ..prose.budget import Budget
from .styles import props_of
from .text import AbwText

_PROPERTIES = {
    "title": "dc.title",
    "subject": "dc.subject",
    "description": "dc.description",
    "keywords": "abiword.keywords",
}
_MARGINS = [(tag, pages) for tag in ("header", "footer") for pages in ("", "even", "first", "last")]
_INCH = 72.0


def _root_of(document: Document) -> Element:
    return tree_root(document) or element("")


def _decode(document: Document, limits: Limits) -> Element:
    root = _root_of(document)
    text, budget, size = AbwText(root), Budget(limits), attributes_at(root, "pagesize")
    sections = child_elements(root, "section")
    by_id = {section["attributes"].get("id"): section for section in sections}
    body = [section for section in sections if not section["attributes"].get("type")]
    pages: list[Element] = []
    for section in body:
        margins: list[Element] = []
        for tag, which in _MARGINS:
            if source := by_id.get(section["attributes"].get(f"{tag}-{which}" if which else tag, "")):
                margins.append(element(tag, present({"pages": which}), [*settled(text.blocks(budget.shared(source)))]))
        pages.append(_read_page(size, props_of(section), margins))
    return text_document(_properties_of(root), pages, [block for section in body for block in text.blocks(section)])


def _properties_of(root: Element) -> list[Element]:
    values = {one["attributes"].get("key"): whole_text(one) for one in members_of(first_child(root, "metadata"))}
    return document_properties([(name, values.get(key, "")) for name, key in _PROPERTIES.items()])


def _read_page(size: Attributes, props: Attributes, margins: list[Element]) -> Element:
    sides = [points(size.get(key, "") + size.get("units", "")) or 0 for key in ("width", "height")]
    width, height = sorted(sides, reverse=size.get("orientation") == "landscape")
    lengths = {"width": width, "height": height}
    for side in ("top", "bottom", "left", "right"):
        lengths[f"margin_{side}"] = either(points(props.get(f"page-margin-{side}")), _INCH)
    return page(lengths, props.get("columns", "1"), hex_colour(props.get("background-color")), margins)


ABW_DECODER = ContentDecoder("abw", lambda document: _root_of(document)["name"] == "abiword", _decode)
