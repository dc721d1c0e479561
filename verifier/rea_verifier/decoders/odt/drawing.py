"""Reads a frame, a shape or a group, in a text or on a slide."""

from __future__ import annotations

import math
import re
from typing import TYPE_CHECKING

from ...elements import child_elements, descendants, element, first_child, normalize_space, whole_text
from ...model import Element
from ...numerals import parse_decimal
from ..office_attributes import (
    Attributes,
    attributes_at,
    either,
    fingerprint,
    first_of,
    local_name,
    present,
    text_element,
    with_attributes,
)
from ..office_measures import hex_colour, points
from ..prose.blocks import embedded_hash
from ..prose.shapes import Box, Outline, box_attributes, given_name, shape
from .look import Look, bordered_sides
from .setting import Setting
from .table import read_table

if TYPE_CHECKING:
    from .text import OdfText

_PLACEHOLDERS = {"title": "title", "subtitle": "subtitle", "outline": "body"}
_WRAPS = {"none": "above and below", "run-through": "through"}
_FILLS = {"gradient": "gradient", "bitmap": "picture", "hatch": "pattern"}
_TEXT = re.compile(r"text:.*|table:table|draw:frame")
_TURN = re.compile(r"rotate ?\(([^()]*)\) ?translate ?\(([^() ]*) ([^()]*)\)\Z")


def read_drawing(text: OdfText, source: Element) -> list[Element]:
    name, attributes = source["name"], source["attributes"]
    if attributes.get("presentation:placeholder") == "true":
        return []
    family = "presentation" if attributes.get("presentation:style-name") else "graphic"
    style = attributes.get("presentation:style-name", attributes.get("draw:style-name"))
    look = text.look("graphic").with_style(family, style)
    labels = _labels_of(text, source, look)
    if name in ("draw:a", "draw:g"):
        inner = [member for member in child_elements(source) if member["name"].startswith("draw:")]
        members = [made for member in inner for made in read_drawing(text, member)]
        if name == "draw:g":
            return [element("group", labels, [*members])] if members else []
        return [with_attributes(member, present({"link": attributes.get("xlink:href")})) for member in members]
    setting, box = _setting_of(text, source, look), _box_of(source, look)
    content = first_of(child_elements(source)) if name == "draw:frame" else None
    if content and content["name"] != "draw:text-box":
        return [with_attributes(_framed(text, content, setting, look), labels | box_attributes(box))]
    blocks = [member for member in child_elements(content or source) if _TEXT.fullmatch(member["name"])]
    outline = _outline_of(source, look, not setting.shape_look and name == "draw:frame")
    return shape(outline, box, labels, text.blocks(blocks, setting))


def fill_of(properties: Attributes, group: str) -> str | None:
    kind = properties.get(f"{group}/draw:fill")
    if kind is None:
        return hex_colour(properties.get(f"{group}/fo:background-color"))
    return hex_colour(properties.get(f"{group}/draw:fill-color")) if kind == "solid" else _FILLS.get(kind)


def _labels_of(text: OdfText, source: Element, look: Look) -> Attributes:
    attributes = source["attributes"]
    floats = attributes.get("text:anchor-type", "as-char") != "as-char"
    position = look.properties.get("graphic/style:horizontal-pos", "")
    alternatives = [whole_text(first_child(source, tag) or "") for tag in ("svg:title", "svg:desc")]
    return present(
        {
            "name": given_name(attributes.get("draw:name")),
            "alt": normalize_space(" ".join(alternatives)),
            "wrap": _WRAPS.get(look.properties.get("graphic/style:wrap", ""), "around") if floats else "",
            "align": position if floats and not position.startswith("from-") else "",
            "animation": text.animations.get(attributes.get("xml:id", attributes.get("draw:id", ""))),
        }
    )


def _setting_of(text: OdfText, source: Element, look: Look) -> Setting:
    """A frame in a text holds that text's kind of paragraphs. Each level of an outline has a style of its own."""
    style = source["attributes"].get("draw:text-style-name")
    is_text_frame = source["name"] == "draw:frame" and text.odf.body["name"] == "office:text" and not style
    if is_text_frame or look.properties.get("graphic/loext:text-box") == "true":
        return Setting()
    chain = text.styles.chain("presentation", source["attributes"].get("presentation:style-name"))
    first = first_of(name for one in chain if (name := one["attributes"].get("style:name", "")).endswith("-outline1"))

    def at_level(level: int) -> Look:
        levelled = look.with_style("presentation", f"{first[:-1]}{level}") if first and level > 1 else look
        return levelled.with_style("paragraph", style)

    return Setting(at_level)


def _framed(text: OdfText, content: Element, setting: Setting, look: Look) -> Element:
    if content["name"] == "table:table":
        return read_table(text, content, setting)
    archive, path = text.odf.archive, content["attributes"].get("xlink:href", "").removeprefix("./")
    if content["name"] == "draw:image":
        data = first_child(content, "office:binary-data")
        digest = embedded_hash(whole_text(data)) if data else archive.hash(path)
        cropped = "true" if re.search("[1-9]", look.properties.get("graphic/fo:clip", "")) else ""
        return element("image", present({"hash": digest, "source": "" if digest else path, "cropped": cropped}))
    is_object = content["name"] == "draw:object"
    inner = archive.xml(f"{path}/content.xml") or first_of(child_elements(content)) if is_object else None
    if not inner:
        return element("object", {"hash": archive.hash(path) or fingerprint(content)})
    chart = first_child(text.budget.shared(inner), "office:body", "office:chart", "chart:chart")
    inside = descendants(chart or inner)
    words = [whole_text(one) for one in inside if one["name"] == "text:p" or local_name(one["name"]) == "annotation"]
    kind = present({"kind": local_name(attributes_at(chart).get("chart:class", ""))})
    return text_element("chart" if chart else "object", kind, normalize_space(" ".join(words)))


def _outline_of(source: Element, look: Look, is_text_frame: bool) -> Outline:
    """A frame in a text has a border like a paragraph's. A drawn shape is filled and lined unless it says otherwise."""
    properties, grows = look.properties, _growth_of(source["name"], look)
    custom = attributes_at(source, "draw:enhanced-geometry").get("draw:type")
    drawn = either(custom and custom.removeprefix("ooxml-"), local_name(source["name"]))
    placeholder = _PLACEHOLDERS.get(source["attributes"].get("presentation:class", ""))
    kind = placeholder or ("rectangle" if source["name"] == "draw:frame" else drawn)
    if is_text_frame:
        border = "#000000" if bordered_sides(properties, "graphic") else None
        return Outline(kind, fill_of(properties, "graphic"), border, None, grows)
    colour = hex_colour(properties.get("graphic/svg:stroke-color")) or "#000000"
    line = None if properties.get("graphic/draw:stroke") == "none" else colour
    fill = fill_of({"graphic/draw:fill": "solid", **properties}, "graphic")
    return Outline(kind, fill, line, points(properties.get("graphic/svg:stroke-width")), grows)


def _growth_of(name: str, look: Look) -> str | None:
    get = look.properties.get
    if name == "draw:frame":
        grows = get("graphic/draw:auto-grow-height", "true") == "true"
        widens = get("graphic/draw:auto-grow-width") == "true"
    else:
        grows = name == "draw:custom-shape" and get("graphic/draw:auto-grow-height") == "true"
        widens = grows and get("graphic/fo:wrap-option") == "no-wrap"
    if widens:
        return "right" if get("graphic/draw:textarea-horizontal-align") == "left" else "outwards"
    return "down" if grows else None


def _box_of(source: Element, look: Look) -> Box:
    attributes = source["attributes"]

    def get(key: str) -> float | None:
        return points(attributes.get(f"svg:{key}"))

    def given(key: str, axis: str, otherwise: float | None) -> float | None:
        return get(key) if look.properties.get(f"graphic/style:{axis}-pos", "from-").startswith("from-") else otherwise

    if get("x1") is not None:
        x1, y1, x2, y2 = [get(key) or 0 for key in ("x1", "y1", "x2", "y2")]
        return Box(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))
    least = points(attributes_at(source, "draw:text-box").get("fo:min-height"))
    width, height = get("width") or 0, either(get("height"), least) or 0
    turn = _TURN.search(attributes.get("draw:transform", ""))
    angle = parse_decimal(turn[1] if turn else "") or 0
    rotation = angle * 180 / math.pi
    if attributes.get("text:anchor-type") == "as-char":
        return Box(None, None, width, height, rotation)
    if not turn:
        return Box(given("x", "horizontal", None), given("y", "vertical", 0), width, height)
    # The file turns a shape about its corner.
    cos, sin = math.cos(angle), math.sin(angle)
    x = (points(turn[2]) or 0) + (width * (cos - 1) + height * sin) / 2
    y = (points(turn[3]) or 0) + (height * (cos - 1) - width * sin) / 2
    return Box(x, y, width, height, rotation)
