"""A cell's effective format."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeAlias, TypeVar

from ...model import Element
from ..office_attributes import Attributes, text_element
from ..office_measures import rounded

Settings: TypeAlias = Mapping[str, "str | None"]
Run: TypeAlias = tuple[str, Attributes]
Item = TypeVar("Item")

PLAIN: Attributes = {}
SIDES = ("top", "bottom", "left", "right")

_FONT_FIELDS = ("font", "font_size", "bold", "italic", "underline", "strike", "color", "position")
_DEFAULTS = {"color": "#000000", "fill": "#ffffff", "valign": "bottom", "indent": "0", "rotation": "0"}


def effective_format(settings: Settings, base: Settings) -> Attributes:
    """The settings that differ from the defaults, and from the workbook's `base` font."""
    kept = {name: value for name, value in settings.items() if value and value != base.get(name, _DEFAULTS.get(name))}
    return kept or PLAIN


def flag(is_set: bool) -> str | None:
    return "true" if is_set else None


def measure(points: float | None) -> str | None:
    return None if points is None else rounded(points, 1)


def border(line: str | None, colour: str | None) -> str | None:
    return f"{line} {colour}" if line and colour and colour != _DEFAULTS["color"] else line


def item_at(items: Sequence[Item], index: int, fallback: Item) -> Item:
    """A file's index may be negative or past the end."""
    return items[index] if 0 <= index < len(items) else fallback


def given(value: Item | None, fallback: Item) -> Item:
    return fallback if value is None else value


def formatted_text(runs: list[Run], cell_format: Attributes) -> tuple[Attributes, list[Element | str]]:
    """A text's font is its cell's where it has one throughout, and otherwise stands on a `<run>` for each part."""
    merged: list[tuple[list[str], Attributes]] = []
    for text, run_format in runs:
        font = _font_of(run_format)
        if merged and (text == "\n" or merged[-1][1] == font):
            merged[-1][0].append(text)
        elif text:
            merged.append(([text], font))
    rest = {name: value for name, value in cell_format.items() if name not in _FONT_FIELDS}
    if len(merged) > 1:
        return rest, [text_element("run", font, "".join(texts)) for texts, font in merged]
    return rest | (merged[0][1] if merged else _font_of(cell_format)), []


def _font_of(whole: Attributes) -> Attributes:
    return {name: value for name, value in whole.items() if name in _FONT_FIELDS}
