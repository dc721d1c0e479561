"""What one style or one direct formatting states, in the content view's words. `""` undoes what lies below."""

from __future__ import annotations

from ...elements import first_child
from ...model import Element
from ..office_attributes import Attributes, attributes_at, either, first_of, members_of, stated
from ..office_measures import hex_colour, integer, points, rounded
from ..ooxml_theme import theme_font
from ..prose.formatting import centimetres, font_name, in_points

_ALIGNMENTS = {"end": "right", "right": "right", "center": "center", "both": "justify"}
_HIGHLIGHTS = {
    "yellow": "#ffff00",
    "green": "#00ff00",
    "cyan": "#00ffff",
    "magenta": "#ff00ff",
    "blue": "#0000ff",
    "red": "#ff0000",
    "darkBlue": "#000080",
    "darkCyan": "#008080",
    "darkGreen": "#008000",
    "darkMagenta": "#800080",
    "darkRed": "#800000",
    "darkYellow": "#808000",
    "darkGray": "#808080",
    "lightGray": "#c0c0c0",
    "black": "#000000",
    "white": "#ffffff",
}


def stated_run(source: Element | None, theme: Element | None) -> Attributes:
    if not source or not source["children"]:
        return {}
    fonts = attributes_at(source, "w:rFonts")
    slot = fonts.get("w:asciiTheme")
    size, underline, colour, marker = [value_of(source, tag) for tag in ("w:sz", "w:u", "w:color", "w:highlight")]
    alignment, raised = value_of(source, "w:vertAlign"), integer(value_of(source, "w:position"), 0)
    level = "" if alignment == "baseline" else alignment
    return stated(
        {
            "bold": _switched(source, {"w:b": "true"}),
            "italic": _switched(source, {"w:i": "true"}),
            "strike": _switched(source, {"w:strike": "true", "w:dstrike": "true"}),
            "hidden": _switched(source, {"w:vanish": "true"}),
            "case": _switched(source, {"w:caps": "uppercase", "w:smallCaps": "small caps"}),
            "underline": underline and {"none": "", "double": "double"}.get(underline, "true"),
            "font": font_name(fonts.get("w:ascii", slot and theme_font(theme, slot.startswith("major")))) or None,
            "font_size": size and in_points(integer(size, 20) / 2),
            "colour": colour and (hex_colour(colour) or ""),
            "highlight": _HIGHLIGHTS.get(marker or "", either(shading_of(source), marker and "")),
            "position": "superscript" if raised > 0 else "subscript" if raised < 0 else level,
        }
    )


def stated_paragraph(source: Element | None) -> Attributes:
    """Each border and tab stop has a key of its own, since each is inherited alone."""
    if not source:
        return {}
    indent, spacing = attributes_at(source, "w:ind"), attributes_at(source, "w:spacing")
    hanging, alignment = twips(indent.get("w:hanging")), value_of(source, "w:jc")
    properties = stated(
        {
            "align": alignment and _ALIGNMENTS.get(alignment, ""),
            "indent_left": centimetres(twips(indent.get("w:left", indent.get("w:start")))),
            "indent_right": centimetres(twips(indent.get("w:right", indent.get("w:end")))),
            "indent_first": centimetres(twips(indent.get("w:firstLine")) if hanging is None else -hanging),
            "space_before": in_points(twips(spacing.get("w:before"))),
            "space_after": in_points(twips(spacing.get("w:after"))),
            "line_spacing": _line_spacing(twips(spacing.get("w:line")), spacing.get("w:lineRule")),
            "fill": shading_of(source),
            "outline": value_of(source, "w:outlineLvl"),
            "list": value_of(first_child(source, "w:numPr"), "w:numId"),
            "list_level": value_of(first_child(source, "w:numPr"), "w:ilvl"),
            "new_page": _switched(source, {"w:pageBreakBefore": "true"}),
        }
    )
    for side in members_of(first_child(source, "w:pBdr")):
        properties[f"border {side['name']}"] = "true" if is_line(side) else ""
    for stop in members_of(first_child(source, "w:tabs")):
        properties[f"tab {integer(stop['attributes'].get('w:pos'), 0)}"] = stop["attributes"].get("w:val", "")
    return properties


def value_of(parent: Element | None, tag: str) -> str | None:
    return attributes_at(parent, tag).get("w:val")


def is_on(parent: Element | None, tag: str) -> bool:
    return first_child(parent, tag) is not None and value_of(parent, tag) not in ("0", "false", "off")


def is_line(side: Element) -> bool:
    return side["attributes"].get("w:val", "none") not in ("nil", "none")


def shading_of(parent: Element | None) -> str | None:
    shading = first_child(parent, "w:shd")
    if not shading:
        return None
    given = shading["attributes"]
    return hex_colour(given.get("w:color" if given.get("w:val") == "solid" else "w:fill")) or ""


def twips(length: str | None) -> float | None:
    """Twentieths of a point, in points."""
    return None if length is None else either(points(length), (points(f"{length}pt") or 0) / 20)


def _switched(parent: Element, switches: Attributes) -> str | None:
    """The value of the first of these switches that is on, or `""` if one is there but off."""
    given = [tag for tag in switches if first_child(parent, tag)]
    return first_of(switches[tag] for tag in given if is_on(parent, tag)) or "" if given else None


def _line_spacing(height: float | None, rule: str | None) -> str | None:
    if height is None:
        return None
    if rule == "atLeast":
        return f"at least {in_points(height)}pt" if height else ""
    return f"{in_points(height)}pt" if rule == "exact" else rounded(height / 12, 2)
