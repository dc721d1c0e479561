"""A shape's fill and stroke, without the properties that have no effect."""

from __future__ import annotations

import re

from ..elements import child_elements
from ..model import Element
from ..numerals import format_number, round_to
from .svg_colours import fraction, parse_colour
from .svg_geometry import (
    IDENTITY,
    Fields,
    Matrix,
    ellipse_of,
    length_of,
    multiply,
    numbers_in,
    place,
    ratio,
    scale_of,
    transformed,
    written,
    written_all,
)
from .svg_scope import Scope
from .svg_shapes import shape_of
from .svg_style import Lineage, Style

_STROKE_OPTIONS = [
    ("stroke_cap", "stroke-linecap", "butt"),
    ("stroke_join", "stroke-linejoin", "miter"),
    ("stroke_effect", "vector-effect", "none"),
]
_STROKE_FIRST = re.compile("(?:markers )?stroke")


def paint_fields(scope: Scope, fillable: bool) -> Fields:
    if scope.style.refers:
        return _fill_and_stroke(scope, fillable)
    key, paints = f"{fillable} {scale_of(scope.matrix)}", scope.style.paints
    if key not in paints:
        paints[key] = _fill_and_stroke(scope, fillable)
    return paints[key]


def _fill_and_stroke(scope: Scope, fillable: bool) -> Fields:
    style, page = scope.style, scope.page
    width = length_of(style.get("stroke-width"), 1, page.width, style.font_size)
    fields = _paint(scope, "fill", style.get("fill", "black") if fillable else "none")
    fields |= _paint(scope, "stroke", style.get("stroke", "none") if width > 0 else "none")
    if fields["stroke"] == "none":
        return fields
    scale = scale_of(scope.matrix)
    fields["stroke_width"] = written(width * scale)
    dashes = [length * scale for length in numbers_in(style.get("stroke-dasharray"))]
    page.source.spend(len(dashes))
    if any(length > 0 for length in dashes):
        fields["stroke_dashes"] = written_all(dashes)
        fields["stroke_dash_offset"] = written(length_of(style.get("stroke-dashoffset")) * scale)
    for field, name, usual in _STROKE_OPTIONS:
        if style.get(name, usual) != usual:
            fields[field] = style.get(name)
    mitre = length_of(style.get("stroke-miterlimit"), 4)
    if mitre != 4 and "stroke_join" not in fields:
        fields["stroke_mitre"] = written(mitre)
    if fields["fill"] != "none" and _STROKE_FIRST.match(style.get("paint-order")):
        fields["stroke_behind"] = "true"
    return fields


def _paint(scope: Scope, role: str, value: str) -> Fields:
    if value == "none":
        return {role: value}
    opacity = fraction(scope.style.get(f"{role}-opacity"))
    if value.startswith("url("):
        server = scope.page.source.find(value)
        if server and server["name"].endswith("Gradient"):
            return _gradient(scope, role, scope.page.source.completed(server), opacity)
        if server:
            return {role: server["name"], f"{role}_opacity": written(opacity)}
        value = [*value.split(") "), "none"][1]
    colour, own = _colour_in(scope.style, value)
    return {role: colour} if colour == "none" else {role: colour, f"{role}_opacity": written(opacity * own)}


def _colour_in(style: Style, value: str) -> tuple[str, float]:
    return parse_colour(style.get("color", "black") if value.lower() == "currentcolor" else value)


def _gradient(scope: Scope, role: str, server: Element, opacity: float) -> Fields:
    stops: list[tuple[str, float, float]] = []
    for node in child_elements(server, "stop"):
        scope.page.source.spend(5)
        style = Style().of(Lineage(node, None), scope.page.sheet)
        colour, own = _colour_in(style, style.get("stop-color", "black"))
        stops.append((colour, own * fraction(style.get("stop-opacity")), fraction(node["attributes"].get("offset"), 0)))
    if not stops:
        return {role: "none"}
    if len(stops) == 1:
        return {role: stops[0][0], f"{role}_opacity": written(opacity * stops[0][1])}
    spread = server["attributes"].get("spreadMethod", "pad")
    told = [f"{colour} {_percent(own)} opaque at {_percent(offset)}" for colour, own, offset in stops]
    return {
        role: f"{'' if spread == 'pad' else spread + ' '}{server['name'][:-8]} gradient",
        f"{role}_opacity": written(opacity),
        f"{role}_stops": ", ".join(told),
        f"{role}_handles": written_all(_handles(_from_own_corner(scope), server)),
    }


def _percent(value: float) -> str:
    return f"{format_number(round_to(value * 100, 0))}%"


def _from_own_corner(scope: Scope) -> Scope:
    shape = shape_of(scope)
    left, top = shape.box[:2] if shape and shape.box else (0.0, 0.0)
    return scope._replace(matrix=multiply((1, 0, 0, 1, -left, -top), scope.matrix))


def _handles(scope: Scope, server: Element) -> list[float]:
    """Where a gradient lies, whichever units and transform the file says that in."""
    given = server["attributes"].get
    in_user_space = given("gradientUnits") == "userSpaceOnUse"
    width, height = (scope.page.width, scope.page.height) if in_user_space else (1.0, 1.0)
    matrix = transformed(scope.matrix if in_user_space else box_space(scope), given("gradientTransform"))
    if server["name"] == "radialGradient":
        x, y = length_of(given("cx"), width / 2, width), length_of(given("cy"), height / 2, height)
        focus = place(matrix, length_of(given("fx"), x, width), length_of(given("fy"), y, height))
        radius = length_of(given("r"), width / 2, width)
        return [*place(matrix, x, y), *focus, *ellipse_of(multiply(matrix, (radius, 0, 0, radius, 0, 0)))]
    x, y = length_of(given("x1"), 0, width), length_of(given("y1"), 0, height)
    along_x, along_y = length_of(given("x2"), width, width) - x, length_of(given("y2"), 0, height) - y
    a, b, c, d, e, f = multiply(matrix, (along_x, along_y, -along_y, along_x, x, y))
    reach = ratio(a * d - b * c, c * c + d * d)
    return [e, f, e + reach * d, f - reach * c]


def box_space(scope: Scope) -> Matrix:
    """The matrix that lays the unit square on the shape."""
    shape = shape_of(scope._replace(matrix=IDENTITY))
    left, top, right, bottom = (shape and shape.box) or (0.0, 0.0, 1.0, 1.0)
    return multiply(scope.matrix, (right - left, 0, 0, bottom - top, left, top))
