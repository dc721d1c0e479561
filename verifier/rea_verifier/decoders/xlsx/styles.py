"""The effective format of each style index."""

from __future__ import annotations

from ...model import Element
from ..office_attributes import Attributes
from ..office_measures import integer
from ..spreadsheet.formatting import PLAIN, SIDES, Settings, border, effective_format, flag, item_at, measure
from ..spreadsheet.number_format import canonical_number_format
from .colours import Colours
from .parts import attributes_at, decimal, every, is_off, is_on, one

_BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    5: "$#,##0_);($#,##0)",
    6: "$#,##0_);[Red]($#,##0)",
    7: "$#,##0.00_);($#,##0.00)",
    8: "$#,##0.00_);[Red]($#,##0.00)",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "m/d/yyyy",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "m/d/yyyy h:mm",
    37: "#,##0_);(#,##0)",
    38: "#,##0_);[Red](#,##0)",
    39: "#,##0.00_);(#,##0.00)",
    40: "#,##0.00_);[Red](#,##0.00)",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
}
_POINTS_PER_INDENT = 10
_STACKED = 255


class XlsxStyles:
    def __init__(self, root: Element | None, theme: Element | None) -> None:
        self.colour = Colours(root, theme).read
        fonts = [self._font_of(font) for font in every(root, "fonts", "font")]
        fills = [self._fill_of(fill, "fgColor", "none") for fill in every(root, "fills", "fill")]
        borders = [self._borders_of(lines) for lines in every(root, "borders", "border")]
        codes = {str(number): code for number, code in _BUILT_IN.items()}
        for own in map(attributes_at, every(root, "numFmts", "numFmt")):
            codes[own.get("numFmtId", "")] = own.get("formatCode", "")
        usual = item_at(fonts, integer(attributes_at(root, "cellStyleXfs", "xf").get("fontId"), 0), {})
        self.base_font = {"font": usual.get("font"), "font_size": usual.get("font_size")}
        self._formats: list[Attributes] = []
        for style in every(root, "cellXfs", "xf"):
            attributes = style["attributes"]
            settings = {"number_format": canonical_number_format(codes.get(attributes.get("numFmtId", "0"), ""))}
            for shared, index in ((fonts, "fontId"), (fills, "fillId"), (borders, "borderId")):
                settings.update(item_at(shared, integer(attributes.get(index), 0), {}))
            self._formats.append(effective_format({**settings, **_layout_of(style)}, self.base_font))
        self._conditional = [self._look_of(style) for style in every(root, "dxfs", "dxf")]

    def format(self, index: str | None) -> Attributes:
        return item_at(self._formats, integer(index, 0), PLAIN)

    def conditional_format(self, index: str | None) -> Attributes:
        return item_at(self._conditional, integer(index, -1), PLAIN)

    def run_format(self, properties: Element) -> Attributes:
        return effective_format(self._font_of(properties), self.base_font)

    def _look_of(self, style: Element) -> Attributes:
        font, fill = self._font_of(one(style, "font")), self._fill_of(one(style, "fill"), "bgColor", "solid")
        return effective_format({**font, **fill, **self._borders_of(one(style, "border"))}, self.base_font)

    def _font_of(self, font: Element | None) -> Settings:
        def value(name: str, fallback: str = "") -> str:
            return attributes_at(font, name).get("val", fallback)

        def has(name: str) -> bool:
            return one(font, name) is not None and not is_off(value(name)) and value(name) != "none"

        return {
            "font": value("name", value("rFont")),
            "font_size": measure(decimal(value("sz"))),
            "bold": flag(has("b")),
            "italic": flag(has("i")),
            "underline": "double" if value("u").startswith("double") else flag(has("u")),
            "strike": flag(has("strike")),
            "color": self.colour(one(font, "color")),
            "position": value("vertAlign").replace("baseline", "", 1),
        }

    def _fill_of(self, fill: Element | None, colour: str, usual_pattern: str) -> Settings:
        """A cell's solid fill is its pattern's colour, but a conditional one is the colour behind the pattern."""
        if gradient := one(fill, "gradientFill", "stop", "color"):
            return {"fill": self.colour(gradient), "pattern": "gradient"}
        pattern = attributes_at(fill, "patternFill").get("patternType", usual_pattern)
        if pattern == "none":
            return {}
        return {
            "fill": self.colour(one(fill, "patternFill", colour)),
            "pattern": None if pattern == "solid" else pattern,
        }

    def _borders_of(self, lines: Element | None) -> Settings:
        def line(side: str) -> str | None:
            name = _line_name(attributes_at(lines, side).get("style", "none"))
            return border(name, self.colour(one(lines, side, "color")))

        is_crossed = any(is_on(attributes_at(lines).get(way)) for way in ("diagonalUp", "diagonalDown"))
        return {
            **{f"border_{side}": line(side) for side in SIDES},
            "diagonal": line("diagonal") if is_crossed else None,
        }


def _line_name(style: str) -> str | None:
    if "dash" in style or "Dash" in style:
        return "thin dashed" if style.startswith("dash") else "medium dashed"
    return {"none": None, "dotted": "thin dotted"}.get(style, style)


def _layout_of(style: Element) -> Settings:
    alignment, protection = attributes_at(style, "alignment"), attributes_at(style, "protection")
    angle = integer(alignment.get("textRotation"), 0)
    return {
        "align": alignment.get("horizontal", "").replace("general", "", 1).replace("Continuous", "", 1),
        "valign": alignment.get("vertical", "").replace("center", "middle", 1),
        "wrap": flag(is_on(alignment.get("wrapText"))),
        "shrink": flag(is_on(alignment.get("shrinkToFit"))),
        "indent": str(integer(alignment.get("indent"), 0) * _POINTS_PER_INDENT),
        "rotation": "stacked" if angle == _STACKED else str(450 - angle if angle > 90 else angle),
        "locked": "false" if is_off(protection.get("locked")) else None,
        "formula_hidden": flag(is_on(protection.get("hidden"))),
    }
