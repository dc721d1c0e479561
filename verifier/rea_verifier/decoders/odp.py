"""OpenDocument presentations, and drawings, whose pages are slides too."""

from __future__ import annotations

import re

from ..elements import child_elements, descendants, first_child, normalize_space, whole_text
from ..model import ContentDecoder, Document, Element, Limits
from .odf_package import odf_kind, open_odf
from .odt.decoder import master_pages
from .odt.drawing import fill_of, read_drawing
from .odt.inline import read_comment
from .odt.look import group_of
from .odt.text import OdfText
from .office_attributes import Attributes, attributes_at, first_of, members_of, present
from .office_measures import points, rounded
from .office_properties import odf_properties
from .prose.budget import Budget
from .prose.formatting import flag
from .prose.paragraph import plain_text
from .prose.slides import presentation, slide

_DURATION = re.compile(r"PT(?:([0-9]{1,4})H)?(?:([0-9]{1,4})M)?(?:([0-9]{1,6}(?:\.[0-9]+)?)S)?")
_NOT_NOTES = ("page", "footer", "date-time", "page-number", "header")


def _decode(document: Document, limits: Limits) -> Element:
    odf, budget = open_odf(document), Budget(limits)
    text, master_text = OdfText(odf, odf.content, budget), OdfText(odf, odf.styles, budget)
    masters, declared = master_pages(odf), _declarations(odf.body)
    pages = [(page, page["attributes"].get("draw:master-page-name")) for page in child_elements(odf.body, "draw:page")]
    used = list({name: masters[name] for _, name in pages if name in masters}.values())
    slides = [_read_slide(text, page, _background_of(master_text, masters.get(name)), declared) for page, name in pages]
    layout = master_text.styles.find("style:page-layout", attributes_at(first_of(used)).get("style:page-layout-name"))
    size = attributes_at(layout, "style:page-layout-properties")
    drawn = [one for master in used for one in _shapes_of(master) if not one["attributes"].get("presentation:class")]
    decoration = [made for member in drawn for made in read_drawing(master_text, member)]
    lengths = [points(size.get("fo:page-width")), points(size.get("fo:page-height"))]
    return presentation(lengths, odf_properties(odf), slides, decoration)


def _read_slide(text: OdfText, page: Element, below: str | None, declared: Attributes) -> Element:
    own = group_of(text.styles.properties("drawing-page", page["attributes"].get("draw:style-name")), "drawing-page")

    def shown(part: str) -> str | None:
        name = page["attributes"].get(f"presentation:use-{part}-name", "")
        return None if own.get(f"presentation:display-{part}") == "false" else declared.get(f"{part} {name}")

    advances = own.get("presentation:transition-type") == "automatic"
    attributes = {
        "name": page["attributes"].get("draw:name"),
        "hidden": flag(own.get("presentation:visibility") == "hidden"),
        "background": _background_of(text, page) or below,
        "transition": _transition_of(own.get("smil:type"), own.get("smil:subtype", "")),
        "advance": _seconds(own.get("presentation:duration", "")) if advances else "",
        "footer": shown("footer"),
        "date": shown("date-time"),
        "slide_number": "true" if own.get("presentation:display-page-number") == "true" else "",
    }
    text.animations = _animations_of(page)
    shapes = [made for member in _shapes_of(page) for made in read_drawing(text, member)]
    comments = [read_comment(text, member) for member in child_elements(page, "officeooo:annotation")]
    notes: list[Element] = []
    for member in _shapes_of(first_child(page, "presentation:notes")):
        if member["attributes"].get("presentation:class") not in _NOT_NOTES:
            notes += [block for made in read_drawing(text, member) for block in child_elements(made)]
    return slide(present(attributes), [*shapes, *comments], plain_text(notes))


def _shapes_of(page: Element | None) -> list[Element]:
    drawn = [member for member in members_of(page) if member["name"].startswith(("draw:", "dr3d:"))]
    return [member for member in drawn if member["name"] != "draw:layer-set"]


def _background_of(text: OdfText, page: Element | None) -> str | None:
    return fill_of(text.styles.properties("drawing-page", attributes_at(page).get("draw:style-name")), "drawing-page")


def _transition_of(kind: str | None, variant: str) -> str | None:
    return kind and ("fade" if (kind, variant) == ("fade", "crossfade") else normalize_space(f"{kind} {variant}"))


def _declarations(body: Element) -> Attributes:
    """The texts of footers and dates, by their kind and name."""
    declared: Attributes = {}
    for part in ("footer", "date-time"):
        for member in child_elements(body, f"presentation:{part}-decl"):
            is_current = member["attributes"].get("presentation:source") == "current-date"
            name = member["attributes"].get("presentation:name", "")
            declared[f"{part} {name}"] = "today" if is_current else normalize_space(whole_text(member))
    return declared


def _animations_of(page: Element) -> Attributes:
    animations: Attributes = {}
    for effect in [one for root in child_elements(page, "anim:par") for one in descendants(root)]:
        preset = effect["attributes"].get("presentation:preset-id")
        target = first_of(one["attributes"].get("smil:targetElement") for one in (effect, *child_elements(effect)))
        if preset and target:
            animations[target] = preset.removeprefix("ooo-")
    return animations


def _seconds(duration: str) -> str:
    given = _DURATION.fullmatch(duration)
    hours, minutes, rest = map(float, given.groups("0") if given else "000")
    return rounded(hours * 3600 + minutes * 60 + rest, 1)


ODP_DECODER = ContentDecoder("odp", lambda one: odf_kind(one) in ("office:presentation", "office:drawing"), _decode)
