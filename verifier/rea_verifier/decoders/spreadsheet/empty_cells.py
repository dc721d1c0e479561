"""The formatting that no cell's attributes tell of."""

from __future__ import annotations

from ...elements import element
from ...model import Element
from ..office_attributes import Attributes
from .addresses import Area, area_name
from .budget import Budget
from .regions import Patch, Region, flatten, regions_of

_SHOWS_WHEN_EMPTY = ("fill", "pattern", "border_", "diagonal", "locked")


def empty_cell_formats(patches: list[Patch], merges: list[Area], budget: Budget) -> list[Element]:
    formats: dict[str, Attributes] = {}
    for region in filter(_is_news, regions_of(flatten(patches + _merged_patches(patches, merges), budget))):
        formats.setdefault(area_name(region.area()), {})[region.name] = region.value
    return [element("format", {"range": name, **settings}) for name, settings in formats.items()]


def _is_news(region: Region) -> bool:
    """A header is as bold whether its cells or its whole row were selected, and its cells already say so."""
    return region.has_empty and (not region.has_filled or region.name.startswith(_SHOWS_WHEN_EMPTY))


def _merged_patches(patches: list[Patch], merges: list[Area]) -> list[Patch]:
    """A merged cell has its first cell's format, which some saves copy to the cells that it hides."""
    starting = {patch.area[:2]: patch for patch in patches} if merges else {}
    return [starting[area[:2]]._replace(area=area) for area in merges if area[:2] in starting]
