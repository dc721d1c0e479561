"""Rectangles of cells, the same however a file cut its sheet up."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass
from typing import NamedTuple

from ..office_attributes import Attributes
from .addresses import Area
from .budget import Budget

_COVERED = {"covered": "true"}


class Patch(NamedTuple):
    """Cells that share a format, and that all hold something or all don't."""

    area: Area
    format: Attributes
    filled: bool


@dataclass(slots=True)
class StripRun:
    top: int
    bottom: int
    patch: Patch


class Strip(NamedTuple):
    """Neighbouring columns that no patch starts or ends between, with what shows in them from top to bottom."""

    left: int
    right: int
    runs: list[StripRun]


@dataclass(slots=True)
class Region:
    """A largest rectangle in which one property has one value."""

    top: int
    left: int
    bottom: int
    right: int
    name: str
    value: str
    has_filled: bool = False
    has_empty: bool = False

    def area(self) -> Area:
        return Area(self.top, self.left, self.bottom, self.right)


def flatten(patches: list[Patch], budget: Budget) -> list[Strip]:
    """Lays each patch over those before it. The work follows the number of patches, not of cells."""
    edges, index = _boundaries({p.area.left for p in patches} | {p.area.right + 1 for p in patches})
    budget.steps(sum(index[area.right + 1] - index[area.left] for area, _, _ in patches))
    crossing: list[list[Patch]] = [[] for _ in edges[1:]]
    for patch in patches:
        for layers in crossing[index[patch.area.left] : index[patch.area.right + 1]]:
            layers.append(patch)
    return [Strip(edges[at], edges[at + 1] - 1, _runs_of(layers, budget)) for at, layers in enumerate(crossing)]


def _runs_of(layers: list[Patch], budget: Budget) -> list[StripRun]:
    edges, index = _boundaries({p.area.top for p in layers} | {p.area.bottom + 1 for p in layers})
    showing: list[Patch | None] = [None] * len(edges)
    for patch in layers:
        start, end = index[patch.area.top], index[patch.area.bottom + 1]
        budget.steps(1 + ((end - start) >> 4))
        showing[start:end] = [patch] * (end - start)
    runs: list[StripRun] = []
    previous = None
    for at, patch in enumerate(showing):
        if patch and previous and previous.format is patch.format and previous.filled == patch.filled:
            runs[-1].bottom = edges[at + 1] - 1
        elif patch:
            runs.append(StripRun(edges[at], edges[at + 1] - 1, patch))
        previous = patch
    return runs


def _boundaries(positions: set[int]) -> tuple[list[int], dict[int, int]]:
    edges = sorted(positions)
    return edges, {position: at for at, position in enumerate(edges)}


def regions_of(strips: list[Strip]) -> list[Region]:
    """Each is as tall as it can be, and then as wide."""
    regions: list[Region] = []
    growing: dict[tuple[int, int, str, str], Region] = {}
    for strip in strips:
        continued: dict[tuple[int, int, str, str], Region] = {}
        for part in _tallest_regions(strip):
            key = (part.top, part.bottom, part.name, part.value)
            region = continued[key] = growing.get(key, part)
            if region is part:
                regions.append(part)
            region.right = part.right
            region.has_filled |= part.has_filled
            region.has_empty |= part.has_empty
        growing = continued
    return sorted(regions, key=Region.area)


def _tallest_regions(strip: Strip) -> list[Region]:
    regions: list[Region] = []
    latest: dict[str, Region] = {}
    for run in strip.runs:
        for name, value in run.patch.format.items():
            region = latest.get(name)
            if region is None or region.value != value or region.bottom + 1 != run.top:
                region = latest[name] = Region(run.top, strip.left, run.bottom, strip.right, name, value)
                regions.append(region)
            region.bottom = run.bottom
            region.has_filled |= run.patch.filled
            region.has_empty |= not run.patch.filled
    return regions


def union(areas: list[Area], budget: Budget) -> list[Area]:
    """The cells of these areas, as the same rectangles whichever way they were split."""
    return [region.area() for region in regions_of(flatten([Patch(area, _COVERED, False) for area in areas], budget))]


def patch_at(strips: list[Strip], row: int, column: int) -> Patch | None:
    at = bisect_left(strips, column, key=lambda strip: strip.right)
    runs = strips[at].runs if at < len(strips) and strips[at].left <= column else []
    at = bisect_left(runs, row, key=lambda run: run.bottom)
    return runs[at].patch if at < len(runs) and runs[at].top <= row else None
