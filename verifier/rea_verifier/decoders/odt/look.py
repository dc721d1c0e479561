"""The properties in force at some place in an OpenDocument file. Each combination of styles is worked out once."""

from __future__ import annotations

from ...elements import first_child
from ..odf_styles import OdfStyles
from ..office_attributes import Attributes, first_of, members_of
from ..office_measures import fraction, hex_colour, integer, points, rounded
from ..prose.formatting import centimetres, flag, font_name, in_points, run_format, tab_stops

_ALIGNMENTS = {"end": "right", "right": "right", "center": "center", "justify": "justify"}
_SIDES = ("top", "bottom", "left", "right")


class Look:
    def __init__(self, styles: OdfStyles, properties: Attributes) -> None:
        self.styles = styles
        self.properties = properties
        self.run = _run_of(group_of(properties, "text"))
        self._inner: dict[tuple[str, str], Look] = {}

    def with_style(self, family: str, name: str | None) -> Look:
        if not name:
            return self
        if (family, name) not in self._inner:
            self._inner[family, name] = Look(self.styles, self.styles.over(self.properties, family, name))
        return self._inner[family, name]

    def paragraph(self, name: str | None) -> dict[str, str | None]:
        own = group_of(self.properties, "paragraph")
        return {
            "align": _ALIGNMENTS.get(own.get("fo:text-align", "")),
            "indent_left": centimetres(margin_of(own, "left")),
            "indent_right": centimetres(margin_of(own, "right")),
            "indent_first": centimetres(points(own.get("fo:text-indent"))),
            "space_before": in_points(margin_of(own, "top")),
            "space_after": in_points(margin_of(own, "bottom")),
            "line_spacing": _line_spacing(own.get("fo:line-height"), own.get("style:line-height-at-least")),
            "fill": hex_colour(own.get("fo:background-color")),
            "border": " ".join(bordered_sides(self.properties, "paragraph")),
            "tabs": self._tabs(name),
        }

    def _tabs(self, name: str | None) -> str:
        chain = self.styles.chain("paragraph", name)
        listed = first_of(first_child(style, "style:paragraph-properties", "style:tab-stops") for style in chain)
        stops: dict[float, str] = {}
        for stop in members_of(listed):
            kind = stop["attributes"].get("style:type", "left")
            stops[points(stop["attributes"].get("style:position")) or 0] = "decimal" if kind == "char" else kind
        return tab_stops(stops)


def group_of(properties: Attributes, group: str) -> Attributes:
    prefix = f"{group}/"
    return {key.removeprefix(prefix): value for key, value in properties.items() if key.startswith(prefix)}


def margin_of(own: Attributes, side: str) -> float | None:
    return points(own.get(f"fo:margin-{side}", own.get("fo:margin")))


def bordered_sides(properties: Attributes, group: str) -> list[str]:
    all_round = properties.get(f"{group}/fo:border", "none")
    return [side for side in _SIDES if properties.get(f"{group}/fo:border-{side}", all_round) != "none"]


def _run_of(own: Attributes) -> Attributes:
    weight = own.get("fo:font-weight")
    underline = "double" if own.get("style:text-underline-type") == "double" else "true"
    transform = "small caps" if own.get("fo:font-variant") == "small-caps" else own.get("fo:text-transform")
    return run_format(
        {
            "bold": flag(weight == "bold" or integer(weight, 400) >= 600),
            "italic": flag(own.get("fo:font-style", "normal") != "normal"),
            "underline": underline if own.get("style:text-underline-style", "none") != "none" else "",
            "strike": flag(own.get("style:text-line-through-style", "none") != "none"),
            "font": font_name(own.get("fo:font-family")),
            "font_size": in_points(points(own.get("fo:font-size"))),
            "colour": "" if own.get("style:use-window-font-color") == "true" else hex_colour(own.get("fo:color")),
            "highlight": hex_colour(own.get("fo:background-color")),
            "position": _position_of(own.get("style:text-position", "").partition(" ")[0]),
            "case": "" if transform == "none" else transform,
            "hidden": "true" if own.get("text:display") == "none" else "",
        }
    )


def _position_of(shift: str) -> str:
    raised = {"super": 1, "sub": -1}.get(shift) or fraction(shift) or 0
    return "superscript" if raised > 0 else "subscript" if raised < 0 else ""


def _line_spacing(height: str | None, least: str | None) -> str:
    times, exactly, at_least = fraction(height), points(height), points(least)
    if at_least:
        return f"at least {in_points(at_least)}pt"
    return rounded(times, 2) if times else f"{in_points(exactly)}pt" if exactly else ""
