"""Reads a slide's shapes, with what each inherits from the layout and the master."""

from __future__ import annotations

from collections.abc import Callable

from ...elements import child_elements, element, first_child
from ...model import Element
from ..office_attributes import Attributes, attributes_at, first_of, opaque, present, stated, with_attributes
from ..ooxml_colours import drawing_colour
from ..ooxml_drawing import box_of, chosen_children, emu_points, labels_of, object_of, outline_of, picture_of
from ..ooxml_theme import theme_font
from ..prose.shapes import Box, box_attributes, shape
from .part import SlidePart
from .table import read_table
from .text import read_text

_ROLES = {"ctrTitle": "title", "subTitle": "subtitle", "obj": "body"}
_NOISE = ("p:nvGrpSpPr", "p:grpSpPr", "p:extLst")


def shapes_on(root: Element | None) -> list[Element]:
    return _shapes_in(first_child(root, "p:cSld", "p:spTree"))


def placeholder_role(source: Element) -> str | None:
    """What a placeholder is for: `title`, `subtitle`, `body`, or the format's own word such as `ftr`."""
    placeholder = _placeholder_of(source)
    kind = attributes_at(placeholder).get("type", "body")
    return _ROLES.get(kind, kind) if placeholder else None


def read_shape(part: SlidePart, source: Element, place: Callable[[Box], Box] = lambda box: box) -> list[Element]:
    """`place` turns a group's own coordinates into the slide's."""
    identity = attributes_at(first_of(child_elements(source)), "p:cNvPr")
    labels = labels_of(identity) | present({"animation": part.animations.get(identity.get("id", ""))})
    if source["name"] == "p:grpSp":
        return _read_group(part, source, labels, place)
    lineage = [source, *_models_of(part, source)]
    box = place(box_of(first_of(first_child(one, "p:spPr", "a:xfrm") or first_child(one, "p:xfrm") for one in lineage)))
    if source["name"] not in ("p:sp", "p:cxnSp"):
        return [with_attributes(_read_object(part, source), labels | box_attributes(box))]
    layers = [first_child(one, "p:spPr") for one in lineage]
    outline = outline_of(part, layers, first_child(source, "p:style"), first_child(source, "p:txBody", "a:bodyPr"))
    role = placeholder_role(source)
    kind = outline.kind if role is None else role if role in ("title", "subtitle") else "body"
    return shape(outline._replace(kind=kind), box, labels, _read_words(part, source, lineage[1:]))


def _shapes_in(parent: Element | None) -> list[Element]:
    return [member for member in chosen_children(parent) if member["name"] not in _NOISE]


def _placeholder_of(source: Element) -> Element | None:
    return first_child(first_of(child_elements(source)), "p:nvPr", "p:ph")


def _models_of(part: SlidePart, source: Element) -> list[Element]:
    """The layout's placeholder that a shape fills, then the master's."""
    role = placeholder_role(source)
    if not role:
        return []
    of_layout, of_master = shapes_on(part.layout), shapes_on(part.master)
    part.budget.spend(len(of_layout) + len(of_master))
    number = attributes_at(_placeholder_of(source)).get("idx")
    numbered = (
        one for one in of_layout if number is not None and attributes_at(_placeholder_of(one)).get("idx") == number
    )
    in_layout = first_of(numbered) or first_of(one for one in of_layout if placeholder_role(one) == role)
    in_master = first_of(one for one in of_master if placeholder_role(one) == ("body" if role == "subtitle" else role))
    return [model for model in (in_layout, in_master) if model]


def _read_words(part: SlidePart, source: Element, models: list[Element]) -> list[Element]:
    role = placeholder_role(source)
    of_master = first_child(part.master, "p:txStyles", "p:titleStyle" if role == "title" else "p:bodyStyle")
    font = first_child(source, "p:style", "a:fontRef")
    face = theme_font(part.theme, font["attributes"].get("idx") == "major") if font else None
    given = stated({"font": face, "colour": drawing_colour(font, part.palette)})
    inherited = [first_child(model, "p:txBody", "a:lstStyle") for model in reversed(models)]
    return read_text(
        part, first_child(source, "p:txBody"), [of_master if role else part.default_text, *inherited], given
    )


def _read_object(part: SlidePart, source: Element) -> Element:
    if source["name"] == "p:pic":
        return picture_of(part, first_child(source, "p:blipFill"))
    data = first_child(source, "a:graphic", "a:graphicData")
    table = first_child(data, "a:tbl")
    return read_table(part, table) if table else object_of(part, data) if data else opaque(source)


def _read_group(part: SlidePart, source: Element, labels: Attributes, place: Callable[[Box], Box]) -> list[Element]:
    transform = first_child(source, "p:grpSpPr", "a:xfrm")
    outer = place(box_of(transform))
    origin, extent = attributes_at(transform, "a:chOff"), attributes_at(transform, "a:chExt")
    sizes = ((outer.width, emu_points(extent.get("cx"))), (outer.height, emu_points(extent.get("cy"))))
    across, down = [size / own if size and own else 1 for size, own in sizes]

    def inner(box: Box) -> Box:
        return Box(
            (outer.x or 0) + ((box.x or 0) - (emu_points(origin.get("x")) or 0)) * across,
            (outer.y or 0) + ((box.y or 0) - (emu_points(origin.get("y")) or 0)) * down,
            (box.width or 0) * across,
            (box.height or 0) * down,
            box.rotation + outer.rotation,
        )

    members = [made for member in _shapes_in(source) for made in read_shape(part, member, inner)]
    return [element("group", labels, [*members])] if members else []
