"""Lines, arcs, ellipses and hatches, each in the one form that says nothing of how it was drawn."""

from __future__ import annotations

import math

from ..angles import angle_of
from ..elements import element
from ..model import Element
from ..numerals import round_to
from .dxf_records import DxfRecord, Point, written

_TOLERANCE = 0.001


def point_fields(point: Point, suffix: str = "") -> dict[str, str]:
    return {f"x{suffix}": written(point[0]), f"y{suffix}": written(point[1])}


def end_fields(start: Point, end: Point) -> dict[str, str]:
    """Two points, the left or else the lower one first, whichever was drawn first."""
    if start[0] > end[0] if abs(start[0] - end[0]) > _TOLERANCE else start[1] > end[1]:
        start, end = end, start
    return point_fields(start, "1") | point_fields(end, "2")


def written_points(points: list[Point]) -> str:
    return ", ".join(f"{written(x)} {written(y)}" for x, y in points)


def points_of(record: DxfRecord, code: int) -> list[Point]:
    return [part.point(code) for part in record.split(code)]


def distance(start: Point, end: Point) -> float:
    across, up = end[0] - start[0], end[1] - start[1]
    return math.sqrt(across * across + up * up)


def written_angle(degrees: float, turn: int = 360) -> str:
    angle = math.fmod(math.fmod(degrees, turn) + turn, turn)
    return written(0 if angle > turn - _TOLERANCE else angle)


def line(start: Point, end: Point) -> Element:
    return element("line", end_fields(start, end) | {"polyline": "false"})


def arc(centre: Point, radius: float, start: float, end: float) -> Element:
    """Counter-clockwise from `start` to `end`. One that closes is a circle."""
    fields = point_fields(centre) | {"radius": written(radius)}
    sweep = _sweep_fields(start, end)
    return element("arc", fields | sweep | {"polyline": "false"}) if sweep else element("circle", fields)


def _sweep_fields(start: float, end: float) -> dict[str, str]:
    if round_to(float(written_angle(end - start)), 3) == 0:
        return {}
    return {"start_angle": written_angle(start), "end_angle": written_angle(end)}


def ellipse(centre: Point, axis: Point, ratio: float, start: float, end: float) -> Element:
    length = distance((0, 0), axis)
    major, minor = (length * ratio, length) if ratio > 1 else (length, length * ratio)
    given = angle_of(*axis)
    angle = written_angle(given + (90 if ratio > 1 else 0), 180)
    shift = given - float(angle)
    fields = point_fields(centre) | {"major_radius": written(major), "minor_radius": written(minor), "angle": angle}
    return element("ellipse", fields | _sweep_fields(start + shift, end + shift))


def segments(vertices: list[DxfRecord], closed: bool, side: int = 1) -> list[Element]:
    """A polyline is the lines and arcs that it is made of."""
    found: list[Element] = []
    for vertex, following in zip(vertices, vertices[1:] + (vertices[:1] if closed else []), strict=False):
        start = side * vertex.number(10), vertex.number(20)
        end = side * following.number(10), following.number(20)
        if distance(start, end) >= 1e-9:
            found.append(_bulging(start, end, side * vertex.number(42)))
            found[-1]["attributes"]["polyline"] = "true"
    return found


def _bulging(start: Point, end: Point, bulge: float) -> Element:
    if abs(bulge) < 1e-5:
        return line(start, end)
    lean = (1 / bulge - bulge) / 4
    x = (start[0] + end[0]) / 2 - (end[1] - start[1]) * lean
    y = (start[1] + end[1]) / 2 + (end[0] - start[0]) * lean
    first, last = angle_of(start[0] - x, start[1] - y), angle_of(end[0] - x, end[1] - y)
    return arc((x, y), distance((x, y), start), *((first, last) if bulge > 0 else (last, first)))


def hatch(record: DxfRecord) -> Element:
    """A hatch holds the edges of its boundary."""
    end = next((index for index, (code, _) in enumerate(record.groups) if code == 75), len(record.groups))
    boundary, settings = DxfRecord(record.type, record.groups[:end]), DxfRecord(record.type, record.groups[end:])
    edges: list[Element | str] = []
    for loop in boundary.split(92):
        for edge in segments(loop.split(10), True) if loop.has_flag(92, 2) else map(_edge, loop.split(72)):
            edge["attributes"].pop("polyline", None)
            edges.append(edge)
    if record.has_flag(70, 1):
        return element("hatch", {"pattern": "solid"}, edges)
    scale, angle = written(settings.number(41, 1)), written_angle(settings.number(52))
    return element("hatch", {"pattern": record.text(2).lower(), "scale": scale, "angle": angle}, edges)


def _edge(part: DxfRecord) -> Element:
    clockwise = part.number(73, 1) == 0
    start, end = (-part.number(51), -part.number(50)) if clockwise else (part.number(50), part.number(51))
    kind = part.number(72)
    if kind == 1:
        return line(part.point(10), part.point(11))
    if kind == 2:
        return arc(part.point(10), part.number(40), start, end)
    if kind == 3:
        return ellipse(part.point(10), part.point(11), part.number(40), start, end)
    return element("spline", {"points": written_points(points_of(part, 10))})
