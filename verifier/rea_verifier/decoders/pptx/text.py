"""Reads the paragraphs of a shape or a cell."""

from __future__ import annotations

from ...elements import child_elements, first_child, whole_text
from ...model import Element
from ..office_attributes import Attributes, attributes_at, first_of, members_of, stated
from ..office_measures import integer, rounded
from ..ooxml_colours import drawing_colour
from ..ooxml_drawing import DrawingPart, emu_points, fill_in
from ..ooxml_theme import theme_font
from ..prose.formatting import centimetres, flag, font_name, in_points, paragraph_format, run_format
from ..prose.paragraph import ParagraphBuilder, field

_ALIGNMENTS = {"r": "right", "ctr": "center", "just": "justify"}
_NUMBERS = {"alphaLc": "a", "alphaUc": "A", "romanLc": "i", "romanUc": "I"}
_CASES = {"all": "uppercase", "small": "small caps"}
_BULLETS = {"a:buNone": "", "a:buChar": "bullet", "a:buBlip": "bullet", "a:buAutoNum": "1"}


def read_text(part: DrawingPart, body: Element | None, lists: list[Element | None], given: Attributes) -> list[Element]:
    """The text inherits from `lists` of styles by level, weakest first, and then has what is `given`."""
    blocks: list[Element] = []
    for source in members_of(body, "a:p"):
        direct = first_child(source, "a:pPr")
        level = integer(attributes_at(direct).get("lvl"), 0) + 1
        properties = {"font_size": "18"}
        for levels in lists:
            properties |= _stated_paragraph(part, first_child(levels, f"a:lvl{level}pPr"))
        properties |= given | _stated_paragraph(part, first_child(body, "a:lstStyle", f"a:lvl{level}pPr"))
        blocks += _read_paragraph(part, source, properties | _stated_paragraph(part, direct), level)
    return blocks


def _read_paragraph(part: DrawingPart, source: Element, properties: Attributes, level: int) -> list[Element]:
    members = [member for member in child_elements(source) if member["name"] in ("a:r", "a:br", "a:fld")]
    formats = [run_format(properties | _stated_run(part, first_child(member, "a:rPr"))) for member in members]
    # Space may be given in lines, which LibreOffice saves as points.
    size = float(formats[0]["font_size"]) if formats else 0
    spaces = {name: properties.get(name, "0") for name in ("space_before", "space_after")}
    given = {name: s[:-2] if s.endswith("pt") else in_points(float(s) * size) for name, s in spaces.items()}
    marker = properties.get("marker") if members else None
    builder = ParagraphBuilder(paragraph_format({**properties, **given}, None, 0, marker, level))
    for member, shown in zip(members, formats, strict=True):
        link = part.ooxml.target(part.name, attributes_at(member, "a:rPr", "a:hlinkClick").get("r:id"))
        text = "\n" if member["name"] == "a:br" else whole_text(first_child(member, "a:t") or "")
        if member["name"] == "a:fld":
            builder.inline(field(_field_kind(member["attributes"].get("type", ""))))
        else:
            builder.text(text, shown, "#slide" if link and link in part.ooxml.entries else link)
    return builder.finish()


def _field_kind(kind: str) -> str:
    return "page number" if kind == "slidenum" else "date" if kind.startswith("datetime") else kind


def _stated_paragraph(part: DrawingPart, source: Element | None) -> Attributes:
    if not source:
        return {}
    get = source["attributes"].get
    alignment = get("algn")
    return _stated_run(part, first_child(source, "a:defRPr")) | stated(
        {
            "align": alignment and _ALIGNMENTS.get(alignment, ""),
            "indent_left": centimetres(emu_points(get("marL"))),
            "indent_first": centimetres(emu_points(get("indent"))),
            "space_before": _spacing(first_child(source, "a:spcBef")),
            "space_after": _spacing(first_child(source, "a:spcAft")),
            "line_spacing": _spacing(first_child(source, "a:lnSpc")),
            "marker": _marker_of(first_of(one for one in child_elements(source) if one["name"] in _BULLETS)),
        }
    )


def _marker_of(bullet: Element | None) -> str | None:
    if bullet and bullet["name"] == "a:buAutoNum":
        return _NUMBERS.get(bullet["attributes"].get("type", "")[:7], "1")
    return _BULLETS[bullet["name"]] if bullet else None


def _spacing(holder: Element | None) -> str | None:
    """In lines, or in points with `pt`."""
    given = first_of(members_of(holder))
    if not given:
        return None
    amount = integer(given["attributes"].get("val"), 0)
    return f"{rounded(amount / 100, 1)}pt" if given["name"] == "a:spcPts" else rounded(amount / 100000, 2)


def _stated_run(part: DrawingPart, source: Element | None) -> Attributes:
    if not source:
        return {}
    keys = ("b", "i", "u", "strike", "sz", "cap", "baseline")
    bold, italic, underline, strike, size, case, baseline = map(source["attributes"].get, keys)
    face, raised = attributes_at(source, "a:latin").get("typeface"), integer(baseline, 0)
    return stated(
        {
            "bold": bold and flag(bold in ("1", "true")),
            "italic": italic and flag(italic in ("1", "true")),
            "underline": underline and {"none": "", "dbl": "double"}.get(underline, "true"),
            "strike": strike and flag(strike != "noStrike"),
            "font": theme_font(part.theme, face.startswith("+mj")) if face and face[0] == "+" else font_name(face),
            "font_size": size and in_points(integer(size, 1800) / 100),
            "colour": fill_in(source, part.palette),
            "highlight": drawing_colour(first_child(source, "a:highlight"), part.palette),
            "position": baseline and ("superscript" if raised > 0 else "subscript" if raised < 0 else ""),
            "case": case and _CASES.get(case, ""),
        }
    )
