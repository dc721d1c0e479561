"""A path in absolute `M`, `L`, `C` and `Z` commands alone."""

from __future__ import annotations

import math
import re
from typing import NamedTuple

from .svg_arcs import arc_curves
from .svg_geometry import NUMBER, Box, Matrix, bounded, box_around, ratio, written

_COMMAND = re.compile(r"([MLHVCSQTAZmlhvcsqtaz])([^MLHVCSQTAZmlhvcsqtaz]*)")
_FLAG_AND_MORE = re.compile(r"[01]\.?[0-9]")
_POLYGON = re.compile("ML+Z")
_ARITY = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
_TEMPLATES = {"M": "M %s %s", "L": "L %s %s", "C": "C %s %s %s %s %s %s", "Z": "Z"}
_SAME_POINT = 0.001


class Outline(NamedTuple):
    commands: list[str]
    points: list[float]


def parse_outline(data: str) -> Outline:
    pen = _Pen()
    for letter, text in _COMMAND.findall(data):
        command = letter.upper()
        relative = command != letter
        if command == "Z":
            pen.close()
            continue
        numerals = NUMBER.findall(text)
        values = _arc_values(numerals) if command == "A" else list(map(bounded, numerals))
        arity = _ARITY[command]
        for start in range(0, len(values) - arity + 1, arity):
            pen.draw(command, values[start : start + arity], relative)
            if command == "M":
                command = "L"
    return Outline(pen.commands, pen.points)


def _arc_values(numerals: list[str]) -> list[float]:
    """An arc's two flags need nothing after them: `a5 5 0 0110 0` ends at 10, 0."""
    values: list[float] = []
    for numeral in numerals:
        while len(values) % 7 in (3, 4) and _FLAG_AND_MORE.match(numeral):
            values.append(float(numeral[0]))
            numeral = numeral[1:]
        values.append(bounded(numeral))
    return values


class _Pen:
    def __init__(self) -> None:
        self.commands: list[str] = []
        self.points: list[float] = []
        self.x = self.y = 0.0
        self.start = [0.0, 0.0]
        self.drawing = False
        self.smooth: tuple[str, float, float] | None = None

    def draw(self, command: str, values: list[float], relative: bool) -> None:
        x, y, smooth = self.x, self.y, self.smooth
        settings: list[float] = []
        if command == "H":
            values = [values[0], 0.0 if relative else y]
        elif command == "V":
            values = [0.0 if relative else x, values[0]]
        elif command == "A":
            settings, values = values[:5], values[5:]
        if relative:
            for index in range(0, len(values), 2):
                values[index] += x
                values[index + 1] += y
        if command in "ST":
            mirrored = [2 * x - smooth[1], 2 * y - smooth[2]] if smooth and smooth[0] == command else [x, y]
            values = mirrored + values
        self.smooth = None
        if command == "M":
            self.x, self.y, self.start, self.drawing = values[0], values[1], values, False
        elif command in "CS":
            self._add("C", values)
            self.smooth = "S", values[2], values[3]
        elif command in "QT":
            a, b, c, d = values
            self._add("C", [(x + 2 * a) / 3, (y + 2 * b) / 3, (c + 2 * a) / 3, (d + 2 * b) / 3, c, d])
            self.smooth = "T", a, b
        elif settings and (curves := arc_curves(x, y, settings + values)):
            for start in range(0, 24, 6):
                self._add("C", curves[start : start + 6])
        else:
            self._add("L", values)

    def close(self) -> None:
        """A last line back to the start is what `Z` draws anyway."""
        x, y = self.start
        if self.drawing:
            if abs(self.x - x) < _SAME_POINT and abs(self.y - y) < _SAME_POINT and self.commands[-1] == "L":
                del self.commands[-1], self.points[-2:]
            self.commands.append("Z")
        self.x, self.y, self.drawing, self.smooth = x, y, False, None

    def _add(self, command: str, values: list[float]) -> None:
        if not self.drawing:
            self.commands.append("M")
            self.points += self.start
            self.drawing = True
        self.commands.append(command)
        self.points += values
        self.x, self.y = values[-2], values[-1]


def place_outline(matrix: Matrix, outline: Outline) -> Outline:
    a, b, c, d, e, f = matrix
    placed: list[float] = []
    for x, y in zip(outline.points[0::2], outline.points[1::2], strict=True):
        placed += (a * x + c * y + e, b * x + d * y + f)
    return Outline(outline.commands, placed)


def outline_box(outline: Outline) -> Box:
    """The box of the line itself, which a curve's control points may lie outside."""
    commands, points = outline
    if "C" not in commands:
        return box_around(points)
    reached: list[float] = []
    index = 0
    for command in commands:
        if command == "Z":
            continue
        if command == "C":
            x0, y0, x1, y1, x2, y2, x3, y3 = points[index - 2 : index + 6]
            for x in _turning_points(x0, x1, x2, x3):
                reached += (x, y0)
            for y in _turning_points(y0, y1, y2, y3):
                reached += (x0, y)
            index += 4
        reached += points[index : index + 2]
        index += 2
    return box_around(reached)


def _turning_points(p0: float, p1: float, p2: float, p3: float) -> list[float]:
    if (p1 - p0) * (p1 - p3) <= 0 and (p2 - p0) * (p2 - p3) <= 0:
        return []
    a, b, c = p3 - p0 + 3 * (p1 - p2), p0 - 2 * p1 + p2, p1 - p0
    square = b * b - a * c
    if not square >= 0:
        return []
    q = math.sqrt(square) - b if b < 0 else -math.sqrt(square) - b
    return [p0 + t * (3 * c + t * (3 * b + t * a)) for t in (ratio(q, a), ratio(c, q)) if 0 < t < 1]


def write_outline(outline: Outline, box: Box) -> str:
    """The path's data, measured from its own box's corner."""
    points = _from_top_corner(outline.points) if _POLYGON.fullmatch("".join(outline.commands)) else outline.points
    numerals = [written(value - box[index & 1]) for index, value in enumerate(points)]
    return " ".join([_TEMPLATES[command] for command in outline.commands]) % tuple(numerals)


def _from_top_corner(points: list[float]) -> list[float]:
    """Where a polygon starts means nothing. The odd slope keeps corners from tying."""
    first = min(range(0, len(points), 2), key=lambda index: points[index] * 0.3183 + points[index + 1])
    return points[first:] + points[:first]
