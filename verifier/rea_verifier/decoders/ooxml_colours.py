"""The colours of drawings, which a theme names and a shape may shade."""

from __future__ import annotations

import math
from typing import TypeAlias

from ..elements import first_child
from ..model import Element
from .office_attributes import first_of, members_of
from .office_measures import hex_colour, integer
from .ooxml_theme import relight, theme_colours

Palette: TypeAlias = dict[str, str]

_USUAL_MAP = {"bg1": "lt1", "tx1": "dk1", "bg2": "lt2", "tx2": "dk2"}
_PRESETS = {"black": "#000000", "white": "#ffffff", "red": "#ff0000", "blue": "#0000ff"}
# Shades and tints mix light, not the values that stand for it.
_GAMMA = 2.3
# As LibreOffice rounds a mixed colour when it writes it out.
_ROUNDED_DOWN = 0.001


def palette_of(theme: Element | None, slots: dict[str, str]) -> Palette:
    colours = theme_colours(theme)
    return colours | {name: colours.get(slot, "#000000") for name, slot in (_USUAL_MAP | slots).items()}


def drawing_colour(holder: Element | None, palette: Palette) -> str | None:
    """The colour that `holder` holds, as `#rrggbb`."""
    given = first_of(member for member in members_of(holder) if member["name"].endswith("Clr"))
    if not given:
        return None
    value = given["attributes"].get("val", "")
    written = hex_colour(given["attributes"].get("lastClr", value))

    def amount(tag: str, otherwise: float) -> float:
        change = first_child(given, tag)
        return max(integer(change["attributes"].get("val"), 0), 0) / 100000 if change else otherwise

    base = written or palette.get(value) or _PRESETS.get(value, "#000000")
    lit = relight(base, amount("a:lumMod", 1), amount("a:lumOff", 0))
    return _saturated(mixed(lit, amount("a:shade", 1), amount("a:tint", 1)), amount("a:satMod", 1))


def mixed(colour: str, shade: float, tint: float) -> str:
    if shade == 1 and tint == 1:
        return colour
    light = [1 - (1 - channel**_GAMMA * shade) * tint for channel in _channels_of(colour)]
    return _colour_of([max(channel, 0) ** (1 / _GAMMA) for channel in light], _ROUNDED_DOWN)


def _saturated(colour: str, scale: float) -> str:
    channels = _channels_of(colour)
    most, least = max(channels), min(channels)
    if scale == 1 or most == least:
        return colour
    lightness = (most + least) / 2
    spread = min(scale, (1 - abs(2 * lightness - 1)) / (most - least))
    return _colour_of([lightness + (channel - lightness) * spread for channel in channels], 0.5)


def _channels_of(colour: str) -> list[float]:
    return [int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5)]


def _colour_of(channels: list[float], bias: float) -> str:
    return "#" + "".join(f"{min(255, max(0, math.floor(channel * 255 + bias))):02x}" for channel in channels)
