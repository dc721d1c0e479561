"""The colours and fonts of an Office Open XML theme."""

from __future__ import annotations

import math

from ..elements import child_elements, first_child
from ..model import Element
from .office_attributes import local_name
from .office_measures import hex_colour


def theme_colours(theme: Element | None) -> dict[str, str]:
    """By their names in the theme: `dk1`, `lt1`, `dk2`, `lt2`, `accent1` to `accent6`, `hlink` and `folHlink`."""
    scheme = first_child(theme, "a:themeElements", "a:clrScheme")
    colours: dict[str, str] = {}
    for slot in child_elements(scheme) if scheme else []:
        given = next((child["attributes"] for child in child_elements(slot)), dict[str, str]())
        colours[local_name(slot["name"])] = hex_colour(given.get("lastClr", given.get("val"))) or "#000000"
    return colours


def theme_font(theme: Element | None, major: bool) -> str | None:
    font = first_child(theme, "a:themeElements", "a:fontScheme", "a:majorFont" if major else "a:minorFont", "a:latin")
    return font["attributes"].get("typeface") if font else None


def relight(colour: str, scale: float, offset: float) -> str:
    """`#rrggbb` with its HSL lightness multiplied by `scale` and then raised by `offset`, as themes shade a colour."""
    channels = [int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5)]
    before = (max(channels) + min(channels)) / 2
    after = min(1.0, max(0.0, before * scale + offset))
    room = 1 - abs(2 * before - 1)
    spread = 0 if room == 0 else (1 - abs(2 * after - 1)) / room
    values = [math.floor((after + (channel - before) * spread) * 255 + 0.5) for channel in channels]
    return "#" + "".join(f"{min(255, max(0, value)):02x}" for value in values)
