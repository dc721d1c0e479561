"""SVG's numbers, matrices and boxes. The order of every operation is TypeScript's, so that the digits are too."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence

from ..angles import angle_of, direction
from ..numerals import format_number, round_to

Matrix = tuple[float, float, float, float, float, float]
Point = tuple[float, float]
Box = tuple[float, float, float, float]
Fields = dict[str, str]

IDENTITY: Matrix = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
NUMBER = re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
_LENGTH = re.compile(rf"[ \t\r\n]*({NUMBER.pattern})([a-z%]*)")
_OPERATION = re.compile(r"(matrix|translate|scale|rotate|skewX|skewY)[ \t\r\n]*\(([^()]*)\)")
_LARGEST = 1e12
_PIXELS = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0, "pt": 96 / 72, "pc": 16.0}


def bounded(numeral: str) -> float:
    value = float(numeral)
    return value if -_LARGEST < value < _LARGEST else math.copysign(_LARGEST, value)


def numbers_in(text: str | None) -> list[float]:
    return list(map(bounded, NUMBER.findall(text))) if text else []


def padded(values: list[float], *defaults: float) -> list[float]:
    """As many values as there are defaults."""
    return [*values, *defaults[len(values) :]][: len(defaults)]


def length_of(text: str | None, fallback: float = 0.0, whole: float = 1.0, em: float = 12.0) -> float:
    """A length in user units, where 100% is `whole` and 1em is `em`."""
    match = _LENGTH.match(text) if text else None
    if not match:
        return fallback
    unit = match[2]
    return bounded(match[1]) * (whole / 100 if unit == "%" else em if unit == "em" else _PIXELS.get(unit, 1.0))


def written(value: float) -> str:
    if -_LARGEST < value < _LARGEST:  # The same result by a shorter way, since a drawing holds millions.
        return repr(math.floor(value * 1000 + 0.5) / 1000).removesuffix(".0")
    return format_number(round_to(value, 3))


def written_all(values: Iterable[float]) -> str:
    return " ".join(map(written, values))


def ratio(dividend: float, divisor: float) -> float:
    return 0.0 if divisor == 0 else dividend / divisor


def smaller(one: float, other: float) -> float:
    """As JavaScript's `Math.min`, which passes a NaN on."""
    return other if other < one or math.isnan(other) else one


def multiply(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * m + e, b * k + d * m + f


def place(matrix: Matrix, x: float, y: float) -> Point:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def scale_of(matrix: Matrix) -> float:
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))


def transformed(matrix: Matrix, transform: str | None) -> Matrix:
    for name, values in _OPERATION.findall(transform) if transform else ():
        matrix = multiply(matrix, _operation(name, numbers_in(values)))
    return matrix


def _operation(name: str, values: list[float]) -> Matrix:
    first, second, third = padded(values, 0.0, 0.0, 0.0)
    if name == "matrix":
        return (first, second, third, values[3], values[4], values[5]) if len(values) == 6 else IDENTITY
    if name == "translate":
        return 1, 0, 0, 1, first, second
    if name == "scale":
        return first, 0, 0, second if len(values) > 1 else first, 0, 0
    cosine, sine = direction(first)
    if name == "skewX":
        return 1, 0, ratio(sine, cosine), 1, 0, 0
    if name == "skewY":
        return 1, ratio(sine, cosine), 0, 1, 0, 0
    return multiply((cosine, sine, -sine, cosine, second, third), (1, 0, 0, 1, -second, -third))


def box_around(coordinates: Sequence[float]) -> Box:
    """The box around points given as x, y, x, y..."""
    xs, ys = coordinates[0::2] or [0.0], coordinates[1::2] or [0.0]
    return min(xs), min(ys), max(xs), max(ys)


def place_box(matrix: Matrix, box: Box) -> Box:
    left, top, right, bottom = box
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    return box_around([value for corner in corners for value in place(matrix, *corner)])


def box_fields(box: Box) -> Fields:
    left, top, right, bottom = box
    return {"x": written(left), "y": written(top), "width": written(right - left), "height": written(bottom - top)}


def ellipse_of(matrix: Matrix) -> tuple[float, float, float]:
    """What a matrix makes of the unit circle: half its width and height, and how far down its rightmost point is."""
    a, b, c, d, _, _ = matrix
    half_width = math.sqrt(a * a + c * c)
    return half_width, math.sqrt(b * b + d * d), ratio(a * b + c * d, half_width)


def orientation_fields(matrix: Matrix) -> Fields:
    a, b, c, d, _, _ = matrix
    area = a * d - b * c
    angle = angle_of(d, -c)
    fields = {"rotation": written(angle + 360 if angle < -179.99 else angle)}
    skew = angle_of(abs(area), a * c + b * d)
    if abs(skew) > 0.05:
        fields["skew"] = written(skew)
    if area < 0:
        fields["mirrored"] = "true"
    return fields


def fitted(view_box: list[float], width: float, height: float, stretch: bool) -> Matrix:
    """The matrix that fits a `viewBox` into an area at the origin."""
    left, top, inner_width, inner_height = padded(view_box, 0.0, 0.0, 0.0, 0.0)
    if not (inner_width > 0 and inner_height > 0):
        return IDENTITY
    across, down = width / inner_width, height / inner_height
    if not stretch:
        across = down = across if across < down else down
    x, y = (width - inner_width * across) / 2, (height - inner_height * down) / 2
    return across, 0, 0, down, x - left * across, y - top * down
