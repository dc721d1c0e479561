"""Style regions, which also hold links, validations and conditional formats."""

from __future__ import annotations

from ...elements import child_elements, first_child, whole_text
from ...model import Element
from ...numerals import parse_decimal
from ..office_attributes import Attributes
from ..office_measures import integer
from ..spreadsheet.addresses import COLUMNS, FIRST_CELL, ROWS, Area, is_on_sheet
from ..spreadsheet.formatting import SIDES, Settings, border, effective_format, flag, item_at, measure
from ..spreadsheet.number_format import canonical_number_format
from ..spreadsheet.range_rules import RangeRule
from ..spreadsheet.regions import Patch
from ..spreadsheet.sheet import Sheet
from ..spreadsheet.walks import attributes_of, listed, text_at
from .parts import colour_of, enum_word, gnumeric_formula, is_on

BASE_FONT = {"font": "Sans", "font_size": "10"}

_POINTS_PER_INDENT = 10
_LINES = ("", "thin", "medium", "thin dashed", "thin dotted", "thick", "double", "hair")
_CONDITIONS = ("between", "not-between", "=", "<>", ">", "<", ">=", "<=", "formula")
_OPERATORS: dict[str, str] = dict(
    zip("between not_between equal not_equal gt lt gte lte".split(), _CONDITIONS, strict=False)
)
_KINDS = {
    "any": "",
    "as_int": "whole",
    "as_number": "decimal",
    "in_list": "list",
    "as_date": "date",
    "as_time": "time",
    "text_length": "length",
}


def read_styles(source: Element, sheet: Sheet, last: Area) -> list[Patch]:
    """Gives the sheet what its style regions hold, and returns their formats. `last` is the sheet's last cell."""
    patches: list[Patch] = []
    for region in listed(source, "gnm:Styles"):
        corners = ("startRow", "startCol", "endRow", "endCol")
        top, left, bottom, right = (integer(region["attributes"].get(name), -1) for name in corners)
        area = Area(
            top, left, ROWS - 1 if bottom >= last.bottom else bottom, COLUMNS - 1 if right >= last.right else right
        )
        style = first_child(region, "gnm:Style")
        if style and is_on_sheet(area):
            _read_attached(style, area, sheet)
            patches.append(Patch(area, _format_of(style), False))
            sheet.paint(area, patches[-1].format)
    return patches


def _format_of(style: Element) -> Attributes:
    def line(tag: str) -> str | None:
        written = attributes_of(style, "gnm:StyleBorder", f"gnm:{tag}")
        return border(
            item_at(_LINES, integer(written.get("Style"), 0), "medium dashed"), colour_of(written.get("Color"))
        )

    attributes = style["attributes"]
    shade, angle = integer(attributes.get("Shade"), 0), integer(attributes.get("Rotation"), 0)
    settings = {
        "number_format": canonical_number_format(attributes.get("Format", "")),
        **_font_of(first_child(style, "gnm:Font")),
        "color": colour_of(attributes.get("Fore")),
        "fill": colour_of(attributes.get("Back")) if shade > 0 else None,
        "pattern": str(shade) if shade > 1 else None,
        "align": enum_word(attributes.get("HAlign"), "GNM_HALIGN_").replace("general", "", 1),
        "valign": enum_word(attributes.get("VAlign"), "GNM_VALIGN_").replace("center", "middle", 1),
        "wrap": flag(is_on(attributes.get("WrapText"))),
        "shrink": flag(is_on(attributes.get("ShrinkToFit"))),
        "indent": str(integer(attributes.get("Indent"), 0) * _POINTS_PER_INDENT),
        "rotation": "stacked" if angle < 0 else str(angle),
        **{f"border_{side}": line(side.capitalize()) for side in SIDES},
        "diagonal": line("Diagonal") or line("Rev-Diagonal"),
        "locked": "false" if attributes.get("Locked") == "0" else None,
        "formula_hidden": flag(is_on(attributes.get("Hidden"))),
    }
    return effective_format(settings, BASE_FONT)


def _font_of(font: Element | None) -> Settings:
    attributes = attributes_of(font)
    underline, script = integer(attributes.get("Underline"), 0), integer(attributes.get("Script"), 0)
    return {
        "font": whole_text(font or ""),
        "font_size": measure(parse_decimal(attributes.get("Unit", ""))),
        "bold": flag(is_on(attributes.get("Bold"))),
        "italic": flag(is_on(attributes.get("Italic"))),
        "underline": "double" if underline in (2, 4) else flag(underline > 0),
        "strike": flag(is_on(attributes.get("StrikeThrough"))),
        "position": None if script == 0 else "superscript" if script > 0 else "subscript",
    }


def _read_attached(style: Element, area: Area, sheet: Sheet) -> None:
    """Their formulas are written as they read in A1."""
    if link := attributes_of(style, "gnm:HyperLink").get("target"):
        sheet.links.append((area, link))
    for condition in child_elements(style, "gnm:Condition"):
        number, look = integer(condition["attributes"].get("Operator"), 0), first_child(condition, "gnm:Style")
        test = {"test": item_at(_CONDITIONS, number, f"test-{number}"), "formula": _operands_of(condition, sheet.name)}
        sheet.rules.add(RangeRule("condition", test | (_format_of(look) if look else {}), FIRST_CELL), [area])
    validation, message = first_child(style, "gnm:Validation"), attributes_of(style, "gnm:InputMessage").get("Message")
    if not validation and not message:
        return
    attributes = attributes_of(validation)
    kind = enum_word(attributes.get("Type"), "GNM_VALIDATION_TYPE_")
    settings = {
        "allow": _KINDS.get(kind, kind),
        "test": _OPERATORS.get(enum_word(attributes.get("Operator"), "GNM_VALIDATION_OP_")),
        "formula": _operands_of(validation),
        "allow_blank": flag(is_on(attributes.get("AllowBlank"))),
        "on_error": enum_word(attributes.get("Style"), "GNM_VALIDATION_STYLE_").replace("none", "", 1),
        "error": attributes.get("Message"),
        "message": message,
    }
    sheet.rules.add(RangeRule("validation", settings, FIRST_CELL), [area])


def _operands_of(holder: Element | None, own_sheet: str | None = None) -> str:
    operands = (text_at(holder, "gnm:Expression0"), text_at(holder, "gnm:Expression1"))
    return ",".join(gnumeric_formula(operand, own_sheet) for operand in operands if operand)
