"""The geometry of SVG's shapes and pictures."""

from __future__ import annotations

import hashlib
import math
import re

from .svg_geometry import (
    Box,
    ellipse_of,
    multiply,
    numbers_in,
    orientation_fields,
    place_box,
    smaller,
    written,
    written_all,
)
from .svg_outline import Outline, outline_box, parse_outline, place_outline, write_outline
from .svg_scope import Figure, Scope
from .svg_source import link_of

_TOLERANCE = 0.01


def shape_of(scope: Scope) -> Figure | None:
    across, down = scope.across, scope.down
    match scope.node["name"]:
        case "path":
            return _path(scope)
        case "rect":
            return _rectangle(scope)
        case "circle":
            return _ellipse(scope, "", across("r"), across("r"))
        case "ellipse":
            return _ellipse(scope, "", across("rx", down("ry")), down("ry", across("rx")))
        case "line":
            return _outlined(scope, Outline(["M", "L"], [across("x1"), down("y1"), across("x2"), down("y2")]))
        case "polyline" | "polygon" as name:
            points = scope.node["attributes"].get("points", "")
            return _outlined(scope, parse_outline(f"M{points}{'Z' if name == 'polygon' else ''}"))
        case "image":
            return _image(scope)
        case _:
            return None


def _outlined(scope: Scope, outline: Outline) -> Figure:
    if scope.page.entered:
        scope.page.source.spend(len(outline.points))
    placed = place_outline(scope.matrix, outline)
    box = outline_box(placed)
    return Figure("path", {"d": write_outline(placed, box)}, box if outline.commands else None)


def _path(scope: Scope) -> Figure:
    """A path may say which tool made it, and that is what its user calls it."""
    attributes = scope.node["attributes"]
    tool = attributes.get("sodipodi:type", "")
    if tool == "arc" and attributes.get("sodipodi:start") == attributes.get("sodipodi:end"):
        return _ellipse(scope, "sodipodi:", scope.across("sodipodi:rx"), scope.down("sodipodi:ry"))
    figure = _outlined(scope, parse_outline(attributes.get("d", "")))
    if tool in ("arc", "spiral"):
        figure.tag = tool
    if tool == "star":
        figure.tag = "polygon" if attributes.get("inkscape:flatsided") == "true" else "star"
        figure.fields["corners"] = written_all(numbers_in(attributes.get("sodipodi:sides")))
    return figure


def _rectangle(scope: Scope) -> Figure:
    left, top, right, bottom = scope.area()
    figure = _outlined(scope, Outline(list("MLLLZ"), [left, top, right, top, right, bottom, left, bottom]))
    a, b, c, d, _, _ = scope.matrix
    width, height = right - left, bottom - top
    level = abs(b * width) + abs(c * height) < _TOLERANCE
    on_its_side = abs(a * width) + abs(d * height) < _TOLERANCE
    fields = {} if level or on_its_side else figure.fields
    given_x, given_y = scope.across("rx"), scope.down("ry")
    radii = [
        smaller(given_x or given_y, width / 2) * math.sqrt(a * a + b * b),
        smaller(given_y or given_x, height / 2) * math.sqrt(c * c + d * d),
    ]
    if on_its_side and not level:
        radii.reverse()
    fields["corner_radius"] = written_all(radii[:1] if abs(radii[0] - radii[1]) < _TOLERANCE else radii)
    if figure.box and _is_square(figure.box) and "d" not in fields:
        fields["proportions"] = "equal"
    return Figure("rect", fields, figure.box)


def _ellipse(scope: Scope, prefix: str, radius_x: float, radius_y: float) -> Figure:
    matrix = multiply(scope.matrix, (radius_x, 0, 0, radius_y, scope.across(f"{prefix}cx"), scope.down(f"{prefix}cy")))
    half_width, half_height, slant = ellipse_of(matrix)
    x, y = matrix[4:]
    box = x - half_width, y - half_height, x + half_width, y + half_height
    fields = {"centre_x": written(x), "centre_y": written(y)}
    if abs(slant) > _TOLERANCE:
        fields["slant"] = written(slant)
    elif _is_square(box):
        fields |= {"proportions": "equal", "radius": written(half_width)}
    return Figure("ellipse", fields, box)


def _is_square(box: Box) -> bool:
    return abs(box[2] - box[0] - (box[3] - box[1])) < _TOLERANCE


def _image(scope: Scope) -> Figure:
    source = link_of(scope.node) or ""
    if source.startswith("data:"):
        data = re.sub(r"[ \t\r\n]+", "", source[source.find(",") + 1 :])
        source = f"embedded {hashlib.sha256(data.encode()).hexdigest()[:16]}"
    fields = {"source": source, **orientation_fields(scope.matrix)}
    return Figure("image", fields, place_box(scope.matrix, scope.area()))
