"""The effective format of each cell style."""

from __future__ import annotations

import math
from functools import cache

from ...elements import child_elements, first_child
from ..odf_package import OdfPackage
from ..odf_styles import OdfStyles
from ..office_attributes import Attributes
from ..office_measures import fraction, hex_colour, integer, points
from ..spreadsheet.formatting import SIDES, Settings, border, effective_format, flag, given, measure
from .number_styles import number_format_of

_ALIGNMENTS = {"start": "left", "end": "right"}
_WEIGHTS = ((0.4, "hair"), (1.2, "thin"), (2.1, "medium"), (math.inf, "thick"))


class CellStyles:
    def __init__(self, odf: OdfPackage) -> None:
        self.all = OdfStyles(odf)
        font = _font_of(self._properties("Default"))
        self.base_font = {"font": font["font"], "font_size": font["font_size"]}
        named = first_child(odf.styles, "office:styles")
        self.names_by_label = {
            style["attributes"].get("style:display-name", ""): style["attributes"].get("style:name", "")
            for style in (child_elements(named, "style:style") if named else [])
        }
        self._formats: dict[str, Attributes] = {}
        self.span_format = cache(self._span_format)

    def format(self, name: str) -> Attributes:
        if name not in self._formats:
            properties = self._properties(name)
            number_format = number_format_of(self.all, self.all.inherited("table-cell", name, "style:data-style-name"))
            settings = {"number_format": number_format, **_font_of(properties), **_box_of(properties)}
            self._formats[name] = effective_format(settings, self.base_font)
        return self._formats[name]

    def _span_format(self, cell_style: str, span: str) -> Attributes:
        return effective_format(_font_of(self.all.over(self._properties(cell_style), "text", span)), self.base_font)

    def _properties(self, name: str) -> Attributes:
        """Calc lays every style over `Default`, whether or not it names a parent."""
        return self.all.over(self.all.properties("table-cell", "Default"), "table-cell", name)


def _font_of(properties: Attributes) -> Settings:
    def text(name: str) -> str:
        return properties.get(f"text/{name}", "")

    def is_drawn(line: str) -> bool:
        return text(f"style:text-{line}-style") not in ("", "none")

    raised = text("style:text-position").split(" ")[0]
    height = {"super": 1, "sub": -1}.get(raised) or fraction(raised) or 0
    underline = "double" if text("style:text-underline-type") == "double" else "true"
    return {
        "font": text("fo:font-family").replace("'", ""),
        "font_size": measure(given(points(text("fo:font-size")), 10)),
        "bold": flag(text("fo:font-weight") == "bold" or integer(text("fo:font-weight"), 0) >= 600),
        "italic": flag(text("fo:font-style") in ("italic", "oblique")),
        "underline": underline if is_drawn("underline") else None,
        "strike": flag(is_drawn("line-through")),
        "color": None if text("style:use-window-font-color") == "true" else hex_colour(text("fo:color")),
        "position": None if height == 0 else "superscript" if height > 0 else "subscript",
    }


def _box_of(properties: Attributes) -> Settings:
    def cell(name: str, fallback: str = "") -> str:
        return properties.get(f"table-cell/{name}", fallback)

    align = "" if cell("style:text-align-source") == "value-type" else properties.get("paragraph/fo:text-align", "")
    protection = cell("style:cell-protect", "protected")
    return {
        "fill": hex_colour(cell("fo:background-color")),
        "align": _ALIGNMENTS.get(align, align),
        "valign": cell("style:vertical-align").replace("automatic", "", 1),
        "wrap": flag(cell("fo:wrap-option") == "wrap"),
        "shrink": flag(cell("style:shrink-to-fit") == "true"),
        "indent": measure(points(properties.get("paragraph/fo:margin-left"))),
        "rotation": "stacked" if cell("style:direction") == "ttb" else str(integer(cell("style:rotation-angle"), 0)),
        **{f"border_{side}": _line(cell(f"fo:border-{side}", cell("fo:border"))) for side in SIDES},
        "diagonal": _line(cell("style:diagonal-tl-br")) or _line(cell("style:diagonal-bl-tr")),
        "locked": None if "protected" in protection else "false",
        "formula_hidden": flag("hidden" in protection),
    }


def _line(written: str) -> str | None:
    """`0.74pt solid #000000` is `thin`."""
    width, style, colour = [*written.split(" "), "none", ""][:3]
    if style in ("none", "hidden"):
        return None
    if style.startswith("double"):
        return border("double", hex_colour(colour))
    weight = next(name for widest, name in _WEIGHTS if given(points(width), 1) <= widest)
    return border(weight + {"solid": "", "dotted": " dotted"}.get(style, " dashed"), hex_colour(colour))
