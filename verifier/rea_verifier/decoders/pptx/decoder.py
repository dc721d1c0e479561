"""The presentation as a whole, and each slide's own properties."""

from __future__ import annotations

from dataclasses import replace

from ...elements import child_elements, descendants, first_child, whole_text
from ...model import ContentDecoder, Document, Element, Limits
from ...readers.failures import malformed
from ..office_attributes import Attributes, attributes_at, first_of, local_name, members_of, present
from ..office_measures import integer, rounded
from ..office_properties import ooxml_properties
from ..ooxml_colours import palette_of
from ..ooxml_drawing import chosen_children, emu_points, fill_in, themed_fill
from ..ooxml_package import OoxmlPackage, ooxml_kind
from ..prose.budget import Budget
from ..prose.formatting import flag
from ..prose.paragraph import comment, plain_text
from ..prose.slides import presentation, slide
from .part import SlidePart
from .shapes import placeholder_role, read_shape, shapes_on
from .text import read_text

# Placeholders that the slide shows on request, and that belong to it as attributes.
_FOOTERS = ("ftr", "dt", "sldNum", "hdr", "sldImg")


def _decode(document: Document, limits: Limits) -> Element:
    ooxml, budget = OoxmlPackage(document), Budget(limits)
    main = ooxml.main_part()
    root = ooxml.xml(main)
    default_text = first_child(root, "p:defaultTextStyle")
    listed = members_of(first_child(root, "p:sldIdLst"))
    backdrops: dict[str, SlidePart] = {}
    slides: list[Element] = []
    for name in dict.fromkeys(ooxml.target(main, one["attributes"].get("r:id")) or "" for one in listed):
        layout_name = ooxml.related(name, "slideLayout") or ""
        master_name = ooxml.related(layout_name, "slideMaster") or ""
        layout, master, theme = ooxml.xml(layout_name), ooxml.xml(master_name), ooxml.related_xml(master_name, "theme")
        palette = palette_of(theme, attributes_at(master, "p:clrMap"))
        part = SlidePart(ooxml, name, theme, palette, budget, layout, master, default_text, {})
        backdrops |= {backdrop: replace(part, name=backdrop) for backdrop in (master_name, layout_name)}
        slides.append(_read_slide(part))
    decoration: list[Element] = []
    for part in backdrops.values():
        for member in shapes_on(ooxml.xml(part.name)):
            decoration += [] if placeholder_role(member) else read_shape(part, member)
    size = [emu_points(attributes_at(root, "p:sldSz").get(key)) for key in ("cx", "cy")]
    return presentation(size, ooxml_properties(ooxml), slides, decoration)


def _read_slide(part: SlidePart) -> Element:
    root = part.ooxml.xml(part.name)
    if not root:
        raise malformed("PPTX", f"the slide {part.name} is missing")

    def related(kind: str) -> Element | None:
        found = part.ooxml.related_xml(part.name, kind)
        return part.budget.shared(found) if found else None

    attributes = {
        "name": attributes_at(root, "p:cSld").get("name"),
        "hidden": flag(root["attributes"].get("show") in ("0", "false")),
        "background": first_of(_background_of(part, one) for one in (root, part.layout, part.master)),
        **_transition_of(root),
        **_footers_of(part, root),
    }
    animated = replace(part, animations=_animations_of(root))
    shapes = [made for member in _content_on(root) for made in read_shape(animated, member)]
    comments = [comment(whole_text(first_child(one, "p:text") or ""), None) for one in members_of(related("comments"))]
    bodies = [first_child(member, "p:txBody") for member in _content_on(related("notesSlide"))]
    notes = [block for body in bodies for block in read_text(part, body, [], {})]
    return slide(present(attributes), [*shapes, *comments], plain_text(notes))


def _content_on(root: Element | None) -> list[Element]:
    return [member for member in shapes_on(root) if placeholder_role(member) not in _FOOTERS]


def _background_of(part: SlidePart, root: Element | None) -> str | None:
    background = first_child(root, "p:cSld", "p:bg")
    own = fill_in(first_child(background, "p:bgPr"), part.palette)
    fill = own or themed_fill(part, first_child(background, "p:bgRef"), "a:bgFillStyleLst")
    return None if fill == "none" else fill


def _transition_of(root: Element) -> Attributes:
    """Without its direction, which LibreOffice turns round at each save."""
    transition = first_of(member for member in chosen_children(root) if member["name"] == "p:transition")
    effect = first_of(member["name"] for member in members_of(transition) if member["name"] != "p:sndAc")
    delay = attributes_at(transition).get("advTm")
    return present({"transition": local_name(effect or ""), "advance": delay and rounded(integer(delay, 0) / 1000, 1)})


def _footers_of(part: SlidePart, root: Element) -> Attributes:
    shapes = shapes_on(root)
    holders = [first_of(one for one in shapes if placeholder_role(one) == role) for role in _FOOTERS[:3]]
    footer, date, number = [first_child(holder, "p:txBody") for holder in holders]
    return present(
        {
            "footer": plain_text(read_text(part, footer, [], {})),
            "date": "today" if date and descendants(date, "a:fld") else plain_text(read_text(part, date, [], {})),
            "slide_number": "true" if number and descendants(number, "a:fld") else "",
        }
    )


def _animations_of(root: Element) -> Attributes:
    animations: Attributes = {}
    effect = ""
    for member in [one for timing in child_elements(root, "p:timing") for one in descendants(timing)]:
        given = member["attributes"]
        if given.get("presetClass"):
            effect = f"{given['presetClass']} {given.get('presetID', '')}"
        if member["name"] == "p:spTgt" and effect:
            animations[given.get("spid", "")] = effect
    return animations


PPTX_DECODER = ContentDecoder("pptx", lambda document: ooxml_kind(document) == "presentation", _decode)
