"""Slides, and the presentation that holds them."""

from __future__ import annotations

import re

from ...elements import child_elements, descendants, element
from ...model import Element
from ..office_attributes import Attributes, first_of, present, text_element
from .blocks import distinct
from .formatting import centimetres
from .paragraph import plain_text

_AUTOMATIC_NAME = re.compile(r"(?:page|Slide )[0-9]+")


def slide(attributes: Attributes, members: list[Element], notes: str) -> Element:
    heading = first_of(member for member in members if member["attributes"].get("role") == "title")
    title = plain_text(child_elements(heading)).replace("\n", " ") if heading else ""
    name = attributes.get("name", "")
    # A slide from another format is named after its title, with a number where titles repeat.
    is_automatic = _AUTOMATIC_NAME.fullmatch(name) or re.sub(r" \([0-9]+\)\Z", "", name) == title
    given = present({"title": title, "background": "#ffffff", **attributes, "name": "" if is_automatic else name})
    return element("slide", given, [*members, *([text_element("notes", {}, notes)] if notes else [])])


def presentation(
    size: list[float | None], properties: list[Element], slides: list[Element], decoration: list[Element]
) -> Element:
    """`decoration` is what the masters and layouts in use show on their slides."""
    shown: list[Element] = []
    for member in descendants(element("master", {}, [*decoration])):
        if member["name"] == "image":
            shown.append(element("image", present({"hash": member["attributes"].get("hash")})))
        elif member["name"] == "paragraph" and (text := plain_text([member])):
            shown.append(text_element("text", {}, text))
    attributes = present({"width": centimetres(size[0]), "height": centimetres(size[1])})
    master = [element("master", {}, [*distinct(shown)])] if shown else []
    return element("presentation", attributes, [*properties, *master, *slides])
