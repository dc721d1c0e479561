"""The listed properties of runs and paragraphs, their defaults, and their units."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ..office_attributes import Attributes, present
from ..office_measures import rounded

PLAIN_RUN = {
    "bold": "false",
    "italic": "false",
    "underline": "false",
    "strike": "false",
    "font": "default",
    "font_size": "12",
    "colour": "#000000",
}
_OCCASIONAL_IN_RUN = ["highlight", "position", "case", "hidden"]
_PLAIN_PARAGRAPH = {
    "align": "left",
    "indent_left": "0",
    "indent_right": "0",
    "indent_first": "0",
    "space_before": "0",
    "space_after": "0",
    "line_spacing": "1",
}
_OCCASIONAL_IN_PARAGRAPH = ["fill", "border", "tabs"]
# Styles that an application gives by itself to ordinary text, depending on where the text stands.
_BODY_STYLE = re.compile(
    r"|standard|normal|default|text body|body text|list paragraph|table (?:contents|heading)|frame contents"
    r"|header|footer|(?:foot|end)note(?: text)?"
)
_HEADING_STYLE = re.compile(r"heading ([1-9]|10)")


def run_format(given: Mapping[str, str | None]) -> Attributes:
    return _listed(given, PLAIN_RUN, _OCCASIONAL_IN_RUN)


def paragraph_format(
    given: Mapping[str, str | None], style: str | None, outline: int, marker: str | None, level: int
) -> Attributes:
    """`marker` is `bullet`, or the first number of a numbered list: 1, a, A, i or I."""
    made = _role_of((style or "").lower(), outline, marker, level)
    made |= _listed(given, _PLAIN_PARAGRAPH, _OCCASIONAL_IN_PARAGRAPH)
    # Each way to start a list indents it differently; its level says how deep it stands.
    return present({**made, "indent_left": "", "indent_first": ""}) if marker else made


def centimetres(points: float | None) -> str | None:
    return None if points is None else rounded(points * 2.54 / 72, 2)


def in_points(points: float | None) -> str | None:
    return None if points is None else rounded(points, 1)


def flag(value: bool) -> str:
    return "true" if value else "false"


def font_name(names: str | None) -> str | None:
    return names and names.partition(";")[0].partition(",")[0].replace("'", "").replace('"', "")


def tab_stops(stops: dict[float, str]) -> str:
    return ", ".join(f"{centimetres(place)} {kind}" for place, kind in sorted(stops.items()))


def _listed(given: Mapping[str, str | None], plain: Attributes, occasional: list[str]) -> Attributes:
    return plain | {name: value for name in (*plain, *occasional) if (value := given.get(name))}


def _role_of(name: str, outline: int, marker: str | None, level: int) -> Attributes:
    named_rank = _HEADING_STYLE.fullmatch(name)
    rank = str(outline) if outline > 0 else named_rank and named_rank[1]
    listed = {} if not marker else {"list": marker} if marker == "bullet" else {"list": "number", "numbering": marker}
    if name in ("title", "subtitle"):
        return {"role": name, **listed}
    if rank:
        return {"role": "heading", "level": rank, **listed}
    if marker:
        return {"role": "list item", "level": str(level), **listed}
    return {"role": "body" if _BODY_STYLE.fullmatch(name) else re.sub("^toc ", "contents ", name)}
