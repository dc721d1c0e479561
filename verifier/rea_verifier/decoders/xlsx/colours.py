"""Colours given as RGB, by their index, or as a tint of the theme's."""

from __future__ import annotations

from ...model import Element
from ..office_measures import hex_colour, integer
from ..ooxml_theme import relight, theme_colours
from ..spreadsheet.formatting import item_at
from .parts import attributes_at, decimal, every

_THEME_ORDER = "lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink".split()
_PALETTE = """
    000000 ffffff ff0000 00ff00 0000ff ffff00 ff00ff 00ffff 000000 ffffff ff0000 00ff00 0000ff ffff00 ff00ff 00ffff
    800000 008000 000080 808000 800080 008080 c0c0c0 808080 9999ff 993366 ffffcc ccffff 660066 ff8080 0066cc ccccff
    000080 ff00ff ffff00 00ffff 800080 800000 008080 0000ff 00ccff ccffff ccffcc ffff99 99ccff ff99cc cc99ff ffcc99
    3366ff 33cccc 99cc00 ffcc00 ff9900 ff6600 666699 969696 003366 339966 003300 333300 993300 993366 333399 333333
""".split()


class Colours:
    def __init__(self, styles: Element | None, theme: Element | None) -> None:
        own = [colour["attributes"].get("rgb", "") for colour in every(styles, "colors", "indexedColors", "rgbColor")]
        self._palette = own or _PALETTE
        self._themed = theme_colours(theme)

    def read(self, colour: Element | None) -> str | None:
        """The automatic colour is None."""
        attributes = attributes_at(colour)
        themed = self._themed.get(item_at(_THEME_ORDER, integer(attributes.get("theme"), -1), ""))
        indexed = item_at(self._palette, integer(attributes.get("indexed"), -1), "")
        base = themed or hex_colour(attributes.get("rgb", indexed))
        amount = max(-1, min(1, decimal(attributes.get("tint")) or 0))
        return relight(base, 1 - abs(amount), max(0, amount)) if base and amount else base
