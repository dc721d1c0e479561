"""A data style as the format code that the other formats would save."""

from __future__ import annotations

from ...elements import child_elements, first_child, whole_text
from ...model import Element
from ..odf_styles import OdfStyles
from ..office_attributes import local_name
from ..office_measures import hex_colour, integer
from ..spreadsheet.number_format import canonical_number_format

_MOST_DIGITS = 30
_MOST_SECTIONS = 3
_IMPLIED = (">=0", ">0", "<0", "=0")
_COLOURS = {
    "#000000": "black",
    "#0000ff": "blue",
    "#00ff00": "green",
    "#00ffff": "cyan",
    "#ff0000": "red",
    "#ff00ff": "magenta",
    "#ffff00": "yellow",
    "#ffffff": "white",
}
_CODES = {
    "year": ("yy", "yyyy"),
    "month": ("m", "mm"),
    "day": ("d", "dd"),
    "day-of-week": ("ddd", "dddd"),
    "week-of-year": ("ww", "ww"),
    "quarter": ("q", "qq"),
    "hours": ("h", "hh"),
    "minutes": ("m", "mm"),
    "seconds": ("s", "ss"),
    "am-pm": ("am/pm", "am/pm"),
    "text-content": ("@", "@"),
}


def number_format_of(styles: OdfStyles, name: str | None) -> str | None:
    style = styles.find("data", name)
    if not style:
        return None
    sections: list[str] = []
    for mapping in child_elements(style, "style:map")[:_MOST_SECTIONS]:
        condition = mapping["attributes"].get("style:condition", "").replace("value()", "", 1)
        mapped = styles.find("data", mapping["attributes"].get("style:apply-style-name"))
        sections.append(("" if condition in _IMPLIED else f"[{condition}]") + (_section(mapped) if mapped else ""))
    return canonical_number_format(";".join([*sections, _section(style)]))


def _section(style: Element) -> str:
    text = first_child(style, "style:text-properties")
    colour = hex_colour(text["attributes"].get("fo:color")) if text else None
    codes = [_part_code(part) for part in child_elements(style)]
    if codes and codes[0] and style["attributes"].get("number:truncate-on-overflow") == "false":
        codes[0] = f"[{codes[0]}]"
    return (f"[{_COLOURS.get(colour, colour)}]" if colour else "") + "".join(codes)


def _part_code(part: Element) -> str:
    kind, attributes = local_name(part["name"]), part["attributes"]

    def count(name: str, fallback: int = 0) -> int:
        return max(0, min(_MOST_DIGITS, integer(attributes.get(f"number:{name}"), fallback)))

    if kind in ("text", "currency-symbol"):
        return '"' + whole_text(part).replace('"', "") + '"'
    if kind == "fill-character":
        return "*" + (whole_text(part) or " ")
    if kind == "number" and "number:decimal-places" not in attributes:
        return "general"
    places = count("decimal-places")
    decimals = "." + ("0" * min(places, count("min-decimal-places", places))).ljust(places, "#") if places else ""
    digits = "0" * count("min-integer-digits")
    if kind == "number":
        return _whole_part(digits, attributes.get("number:grouping") == "true") + decimals
    if kind == "scientific-number":
        return f"{digits}{decimals}E+{'0' * count('min-exponent-digits')}"
    if kind == "fraction":
        denominator = attributes.get("number:denominator-value", "?" * count("min-denominator-digits"))
        return f"# {'?' * count('min-numerator-digits')}/{denominator}"
    code = _CODES.get(kind, ("", ""))[attributes.get("number:style") == "long"]
    return f"mm{code}" if attributes.get("number:textual") == "true" else code + decimals


def _whole_part(digits: str, grouped: bool) -> str:
    padded = digits.rjust(4 if grouped else 1, "#")
    return f"{padded[:-3]},{padded[-3:]}" if grouped else padded
