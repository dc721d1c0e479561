"""Shapes, pictures and charts, which Word documents and presentations describe alike."""

from __future__ import annotations

from dataclasses import dataclass

from ..elements import child_elements, descendants, element, first_child, normalize_space, whole_text
from ..model import Element
from .office_attributes import Attributes, attributes_at, first_of, local_name, members_of, present, text_element
from .office_measures import integer
from .ooxml_colours import Palette, drawing_colour
from .ooxml_package import OoxmlPackage
from .prose.budget import Budget
from .prose.shapes import Box, Outline, given_name

_EMU_PER_POINT = 12700
_FILLS = {"a:noFill": "none", "a:gradFill": "gradient", "a:blipFill": "picture", "a:pattFill": "pattern"}


@dataclass(frozen=True)
class DrawingPart:
    """The part being read, with what its drawings refer to."""

    ooxml: OoxmlPackage
    name: str
    theme: Element | None
    palette: Palette
    budget: Budget


def emu_points(value: str | None) -> float | None:
    return None if value is None else integer(value, 0) / _EMU_PER_POINT


def chosen_children(parent: Element | None) -> list[Element]:
    """The children, with the preferred one of each set of alternatives in its place."""
    chosen: list[Element] = []
    for member in members_of(parent):
        is_choice = member["name"] == "mc:AlternateContent"
        chosen += chosen_children(first_of(child_elements(member))) if is_choice else [member]
    return chosen


def box_of(transform: Element | None) -> Box:
    corner, extent = attributes_at(transform, "a:off"), attributes_at(transform, "a:ext")
    x, y, width, height = map(emu_points, (corner.get("x"), corner.get("y"), extent.get("cx"), extent.get("cy")))
    return Box(x, y, width, height, -integer(attributes_at(transform).get("rot"), 0) / 60000)


def labels_of(given: Attributes) -> Attributes:
    alternative = normalize_space(f"{given.get('title', '')} {given.get('descr', '')}")
    return present({"name": given_name(given.get("name")), "alt": alternative})


def fill_in(holder: Element | None, palette: Palette) -> str | None:
    """The fill that `holder` states, if it states one."""
    fill = first_of(one for one in members_of(holder) if one["name"] == "a:solidFill" or one["name"] in _FILLS)
    return _FILLS.get(fill["name"]) or drawing_colour(fill, palette) if fill else None


def themed_fill(part: DrawingPart, reference: Element | None, listed: str) -> str | None:
    chosen, palette = _themed(part, reference, listed)
    return fill_in(element("fill", {}, [chosen]), palette) if chosen else None


def outline_of(part: DrawingPart, layers: list[Element | None], style: Element | None, body: Element | None) -> Outline:
    """`layers` are the shape's properties, then those that it inherits."""
    lines = [first_child(layer, "a:ln") for layer in layers]
    theme_line, line_palette = _themed(part, first_child(style, "a:lnRef"), "a:lnStyleLst")
    fill, line = [first_of(fill_in(holder, part.palette) for holder in holders) for holders in (layers, lines)]
    grows = "outwards" if attributes_at(body).get("wrap") == "none" else "down"
    return Outline(
        attributes_at(layers[0], "a:prstGeom").get("prst", "path" if first_child(layers[0], "a:custGeom") else "rect"),
        fill or themed_fill(part, first_child(style, "a:fillRef"), "a:fillStyleLst"),
        line or fill_in(theme_line, line_palette),
        emu_points(first_of(attributes_at(one).get("w") for one in (*lines, theme_line))),
        grows if first_child(body, "a:spAutoFit") else None,
    )


def picture_of(part: DrawingPart, fill: Element | None) -> Element:
    blip = attributes_at(fill, "a:blip")
    source = part.ooxml.target(part.name, blip.get("r:embed", blip.get("r:link"))) or ""
    digest = part.ooxml.hash(source)
    cropped = "true" if any(edge != "0" for edge in attributes_at(fill, "a:srcRect").values()) else ""
    return element("image", present({"hash": digest, "source": "" if digest else source, "cropped": cropped}))


def object_of(part: DrawingPart, data: Element | None) -> Element:
    """A chart by its kind, titles and data. Of any other object, such as a diagram, only its kind and words."""
    reference = first_of(members_of(data)) or element("")
    target = part.ooxml.target(part.name, reference["attributes"].get("r:id", reference["attributes"].get("r:dm")))
    root = part.ooxml.peek(target or "")
    inside = descendants(part.budget.shared(root)) if root else []
    titles, values = [[whole_text(one) for one in inside if one["name"] == tag] for tag in ("a:t", "c:v")]
    # A chart of one series is titled after it, whether or not the file says so.
    known = set(values)
    words = [title for title in titles if title not in known] + values
    plot = first_of(one["name"] for one in inside if one["name"].endswith("Chart"))
    kind = local_name(plot.removesuffix("Chart") if plot else reference["name"])
    return text_element("chart" if plot else "object", present({"kind": kind}), normalize_space(" ".join(words)))


def _themed(part: DrawingPart, reference: Element | None, listed: str) -> tuple[Element | None, Palette]:
    """A shape's style picks one of the theme's fills or lines by number, and lends it a colour."""
    number = max(integer(attributes_at(reference).get("idx"), 0), 0) % 1000
    choices = members_of(first_child(part.theme, "a:themeElements", "a:fmtScheme", listed))
    chosen = choices[number - 1] if 0 < number <= len(choices) else None
    return chosen, part.palette | {"phClr": drawing_colour(reference, part.palette) or "#000000"}
