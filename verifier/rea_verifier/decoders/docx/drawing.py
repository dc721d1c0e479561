"""Reads a picture, shape or chart, in the line or floating."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...elements import child_elements, element, first_child, whole_text
from ...model import Element
from ..office_attributes import Attributes, attributes_at, first_of, members_of, present, with_attributes
from ..ooxml_drawing import box_of, chosen_children, emu_points, labels_of, object_of, outline_of, picture_of
from ..prose.shapes import Box, box_attributes, shape

if TYPE_CHECKING:
    from .text import DocxText

_WRAPS = {"wp:wrapNone": "through", "wp:wrapTopAndBottom": "above and below"}
_DRAWN = ("pic:pic", "wps:wsp", "wpg:wgp", "wpg:grpSp", "wpc:wpc")


def read_drawing(text: DocxText, source: Element) -> list[Element]:
    frame = first_of(child_elements(source)) or element("")
    data = first_child(frame, "a:graphic", "a:graphicData")
    wrap = first_of(one["name"] for one in child_elements(frame) if one["name"].startswith("wp:wrap"))
    floats = frame["name"] == "wp:anchor"
    positions = [*(one for one in chosen_children(frame) if one["name"].startswith("wp:position")), None, None]
    labels = labels_of(attributes_at(frame, "wp:docPr")) | present(
        {
            "align": whole_text(first_child(positions[0], "wp:align") or ""),
            "wrap": _WRAPS.get(wrap or "", "around") if floats else "",
        }
    )
    offsets = [first_child(position, "wp:posOffset") for position in positions[:2]]
    x, y = [emu_points(whole_text(offset)) if offset else None for offset in offsets]
    extent = attributes_at(frame, "wp:extent")
    box = Box(x, (y or 0) if floats else None, emu_points(extent.get("cx")), emu_points(extent.get("cy")))
    if drawn := first_of(one for one in members_of(data) if one["name"] in _DRAWN):
        return _read_drawn(text, drawn, labels, box)
    return [with_attributes(object_of(text.part, data), labels | box_attributes(box))]


def _read_drawn(text: DocxText, source: Element, labels: Attributes, frame: Box | None) -> list[Element]:
    properties = first_child(source, "wps:spPr") or first_child(source, "pic:spPr")
    own = box_of(first_child(properties, "a:xfrm"))
    box = frame._replace(rotation=own.rotation) if frame else own
    if source["name"] == "pic:pic":
        picture = picture_of(text.part, first_child(source, "pic:blipFill"))
        return [with_attributes(picture, labels | box_attributes(box))]
    if source["name"] == "wps:wsp":
        outline = outline_of(
            text.part, [properties], first_child(source, "wps:style"), first_child(source, "wps:bodyPr")
        )
        return shape(outline, box, labels, text.blocks(first_child(source, "wps:txbx", "w:txbxContent")))
    members = [member for member in child_elements(source) if member["name"] in _DRAWN]
    return [element("group", labels, [made for member in members for made in _read_drawn(text, member, {}, None)])]
