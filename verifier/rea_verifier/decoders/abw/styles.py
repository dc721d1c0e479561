"""Styles and `props`, and what they mean for a run or a paragraph."""

from __future__ import annotations

from ...elements import element, first_child, normalize_space
from ...model import Element
from ...numerals import parse_decimal
from ..office_attributes import Attributes, members_of
from ..office_measures import hex_colour, integer, points, rounded
from ..prose.formatting import centimetres, flag, font_name, in_points, paragraph_format, run_format, tab_stops

_LONGEST_CHAIN = 32
_MARKERS = {
    "None": "",
    "Numbered List": "1",
    "Lower Case List": "a",
    "Upper Case List": "A",
    "Lower Roman List": "i",
    "Upper Roman List": "I",
}
# What the built-in styles hold where a file doesn't define them.
_BUILT_IN = {
    f"Heading {level}": f"font-size:{size}pt; font-weight:bold; margin-top:22pt; margin-bottom:3pt"
    for level, size in enumerate((17, 14, 12, 12), 1)
}
_TABS = {"R": "right", "C": "center", "D": "decimal"}
_SIDES = {"top": "top", "bottom": "bot", "left": "left", "right": "right"}


def props_of(source: Element) -> Attributes:
    """An element's `props`, such as `font-size:12pt; color:000000`."""
    pairs = [pair.partition(":") for pair in source["attributes"].get("props", "").split(";")]
    return {normalize_space(name): normalize_space(value) for name, colon, value in pairs if colon}


class AbwStyles:
    def __init__(self, root: Element) -> None:
        self._by_name = {style["attributes"].get("name"): style for style in members_of(first_child(root, "styles"))}
        self._resolved: dict[str, Attributes] = {}

    def over(self, below: Attributes, source: Element) -> Attributes:
        """`below` with an element's style and its own properties laid over it."""
        return below | self.named(source["attributes"].get("style", "")) | props_of(source)

    def named(self, name: str) -> Attributes:
        if name not in self._resolved:
            chain: list[Element] = []
            style = self._by_name.get(name) if name else None
            while style and len(chain) < _LONGEST_CHAIN and all(style is not seen for seen in chain):
                chain.insert(0, style)
                style = self._by_name.get(style["attributes"].get("basedon", ""))
            defined = chain or [element("s", {"props": _BUILT_IN.get(name, "")})]
            self._resolved[name] = {key: value for one in defined for key, value in props_of(one).items()}
        return self._resolved[name]


def run_of(props: Attributes) -> Attributes:
    decoration = props.get("text-decoration", "")
    position, transform = props.get("text-position"), props.get("text-transform")
    return run_format(
        {
            "bold": flag(props.get("font-weight") == "bold"),
            "italic": flag(props.get("font-style") == "italic"),
            "underline": flag("underline" in decoration),
            "strike": flag("line-through" in decoration),
            "font": font_name(props.get("font-family")),
            "font_size": in_points(points(props.get("font-size"))),
            "colour": hex_colour(props.get("color")),
            "highlight": hex_colour(props.get("bgcolor")),
            "position": "" if position == "normal" else position,
            "case": "" if transform == "none" else transform,
            "hidden": "true" if props.get("display") == "none" else "",
        }
    )


def paragraph_of(attributes: Attributes, props: Attributes) -> Attributes:
    given = {
        "align": props.get("text-align"),
        "indent_left": centimetres(points(props.get("margin-left"))),
        "indent_right": centimetres(points(props.get("margin-right"))),
        "indent_first": centimetres(points(props.get("text-indent"))),
        "space_before": in_points(points(props.get("margin-top"))),
        "space_after": in_points(points(props.get("margin-bottom"))),
        "line_spacing": _line_spacing(props.get("line-height", "")),
        "fill": hex_colour(props.get("shading-foreground-color")) if props.get("shading-pattern") == "1" else "",
        "border": " ".join(lined_sides(props, "none")),
        "tabs": tab_stops(dict(map(_tab_stop, filter(None, props.get("tabstops", "").split(","))))),
    }
    is_listed = attributes.get("listid", "0") != "0"
    marker = _MARKERS.get(props.get("list-style", ""), "bullet") if is_listed else None
    return paragraph_format(given, attributes.get("style"), 0, marker, integer(attributes.get("level"), 1))


def lined_sides(props: Attributes, unset: str) -> list[str]:
    return [side for side, key in _SIDES.items() if props.get(f"{key}-style", unset) not in ("0", "none")]


def _line_spacing(height: str) -> str:
    times, exactly = parse_decimal(height), points(height.removesuffix("+"))
    if times:
        return rounded(times, 2)
    return f"{'at least ' if height.endswith('+') else ''}{in_points(exactly)}pt" if exactly else ""


def _tab_stop(written: str) -> tuple[float, str]:
    place, _, kind = written.partition("/")
    return points(place) or 0, _TABS.get(kind[:1], "left")
