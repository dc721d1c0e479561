"""A path's `A` command as four curves."""

from __future__ import annotations

import math
from itertools import pairwise

from ..angles import direction
from .svg_geometry import Point, place, ratio

_NEARLY_HALF = 0.99999


def arc_curves(from_x: float, from_y: float, values: list[float]) -> list[float]:
    """The curves' control points; none if the arc is a straight line."""
    given_x, given_y, turn, large, sweep, to_x, to_y = values
    cosine, sine = direction(turn)
    half_x, half_y = (from_x - to_x) / 2, (from_y - to_y) / 2
    # Here the ellipse is the unit circle, and the arc runs from (x, y) to (-x, -y).
    x = ratio(cosine * half_x + sine * half_y, abs(given_x))
    y = ratio(cosine * half_y - sine * half_x, abs(given_y))
    reach = x * x + y * y
    if given_x == 0 or given_y == 0 or not reach > 0:
        return []
    growth = math.sqrt(reach) if reach > _NEARLY_HALF else 1
    x, y = x / growth, y / growth
    offset = 0 if reach > _NEARLY_HALF else math.sqrt((1 - reach) / reach) * (-1 if large == sweep else 1)
    centre_x, centre_y = offset * y, -offset * x
    radius_x, radius_y = abs(given_x) * growth, abs(given_y) * growth
    middle = (from_x + to_x) / 2, (from_y + to_y) / 2
    ellipse = cosine * radius_x, sine * radius_x, -sine * radius_y, cosine * radius_y, *middle
    way = 1 if sweep else -1
    stops = _halved(_halved([(x - centre_x, y - centre_y), (-x - centre_x, -y - centre_y)], way), way)
    points = [point for start, end in pairwise(stops) for point in _curve(start, end, way)]
    return [value for u, v in points for value in place(ellipse, u + centre_x, v + centre_y)]


def _halved(points: list[Point], way: int) -> list[Point]:
    return points[:1] + [point for start, end in pairwise(points) for point in (_midway(start, end, way), end)]


def _midway(start: Point, end: Point, way: int) -> Point:
    x, y = (end[1] - start[1]) * way, (start[0] - end[0]) * way
    length = math.sqrt(x * x + y * y)
    return ratio(x, length), ratio(y, length)


def _curve(start: Point, end: Point, way: int) -> list[Point]:
    x, y = _midway(start, end, way)
    handle = 4 / 3 * ratio(start[0] * y - start[1] * x, 1 + start[0] * x + start[1] * y)
    leaving = start[0] - handle * start[1], start[1] + handle * start[0]
    return [leaving, (end[0] + handle * end[1], end[1] - handle * end[0]), end]
