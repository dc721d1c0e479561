"""One member for a clicked or a flowed SVG text, which holds what its user reads."""

from __future__ import annotations

import math
import re
from collections import Counter
from dataclasses import dataclass, field

from ..elements import child_elements, first_child, normalize_space
from .svg_geometry import (
    IDENTITY,
    Box,
    Fields,
    Point,
    length_of,
    orientation_fields,
    place,
    place_box,
    ratio,
    scale_of,
    written,
    written_all,
)
from .svg_scope import Figure, Scope
from .svg_shapes import shape_of
from .svg_source import link_of
from .svg_text_style import character_fields, line_spacing

_CHARACTER_WIDTH = 0.55
_ASCENT = 0.8
_UNSEEN = {"title", "desc", "metadata", "flowRegion", "flowRegionExclude"}
_ALIGNMENTS = {"middle": "center", "center": "center", "end": "right", "right": "right", "justify": "justify"}


@dataclass
class _Reading:
    """What a walk through a text has read so far."""

    flowed: bool
    start: Point
    y: float
    runs: list[tuple[str, Scope]] = field(default_factory=lambda: [])
    lines: int = 0
    shifts: list[str] = field(default_factory=lambda: [])
    path: Figure | None = None


def text_of(scope: Scope) -> Figure:
    frame = _frame_of(scope)
    wrap_at = length_of(scope.style.get("inline-size"))
    reading = _Reading(frame is not None or wrap_at > 0, (scope.across("x"), scope.down("y")), scope.down("y"))
    _read(scope, reading)
    text = "\n".join(line.rstrip(" ") for line in "".join(run for run, _ in reading.runs).split("\n")).rstrip("\n")
    main, fields = _formatting(reading.runs)
    if not main:
        return Figure("text", fields, None)

    matrix = scope.matrix
    x, y = frame[:2] if frame else reading.start
    path_box = reading.path.box if reading.path else None
    anchor = path_box or place(matrix, x, y)
    fields["align"] = _ALIGNMENTS.get(main.style.get("text-align" if frame else "text-anchor"), "left")
    fields |= {"anchor_x": written(anchor[0]), "anchor_y": written(anchor[1]), **orientation_fields(matrix)}
    scale = scale_of(matrix)
    stretch = ratio(math.sqrt(matrix[0] * matrix[0] + matrix[1] * matrix[1]), scale)
    if abs(stretch - 1) > 0.002:
        fields["stretch"] = written(stretch)
    if frame:
        fields["frame"] = written_all([(frame[2] - x) * scale, (frame[3] - y) * scale])
    elif wrap_at > 0:
        fields["frame"] = written(wrap_at * scale)
    if reading.flowed or "\n" in text:
        fields["line_spacing"] = written(line_spacing(main))
    if reading.shifts:
        fields["shifts"] = ", ".join(reading.shifts)
    if reading.path:
        fields["along"] = reading.path.fields.get("d", reading.path.tag)
    area = _estimate_box(text, main, fields["align"], frame or (x, y - _ASCENT * main.style.font_size, x, y), wrap_at)
    return Figure("text", fields, path_box or place_box(matrix, area), [text])


def _frame_of(scope: Scope) -> Box | None:
    """The box that a flowed text fills, in the text's own coordinates."""
    source = scope.page.source
    region = first_child(scope.node, "flowRegion")
    given = next(iter(child_elements(region)), None) if region else source.find(scope.style.get("shape-inside"))
    shape = source.find(link_of(given)) if given and given["name"] == "use" else given
    figure = shape and scope.page.borrowing(shape, lambda: shape_of(scope._replace(matrix=IDENTITY).enter(shape)))
    return figure.box if figure else None


def _read(scope: Scope, reading: _Reading) -> None:
    node, attributes = scope.node, scope.node["attributes"]
    if attributes.get("sodipodi:role") == "line" or node["name"] == "flowPara":
        if reading.lines or reading.runs:
            reading.runs.append(("\n", scope))
        elif not reading.flowed and not (scope.parent and "x" in scope.parent.node["attributes"]):
            _position(scope, reading)
        reading.lines += 1
    elif not reading.flowed:
        _position(scope, reading)
    for name in ("dx", "dy", "rotate", "startOffset"):
        scale = 1 if name == "rotate" else scale_of(scope.matrix)
        given = re.split("[ ,]+", attributes[name]) if name in attributes else []
        values = [length_of(one, 0, 1, scope.style.font_size) * scale for one in given]
        if any(values):
            reading.shifts.append(f"{name} {written_all(values)}")
    if node["name"] == "textPath" and (path := scope.page.source.find(link_of(node))):
        reading.path = scope.page.borrowing(path, lambda: shape_of(scope.enter(path)))
    for child in node["children"]:
        if isinstance(child, str):
            _add_run(scope, reading, child)
        elif child["name"] not in _UNSEEN:
            _read(scope.enter(child), reading)


def _add_run(scope: Scope, reading: _Reading, given: str) -> None:
    text = re.sub(r"[\t\r]" if reading.flowed else r"[\t\r\n]", " ", given)
    if not scope.style.get("white-space").startswith("pre"):
        text = re.sub(r"[ \n]+", " ", text)
        if not reading.runs or reading.runs[-1][0][-1] in " \n":
            text = text.removeprefix(" ")
    if text:
        reading.runs.append((text, scope))


def _position(scope: Scope, reading: _Reading) -> None:
    """A part with a place of its own starts the text, or a new line if it stands at another height."""
    if "x" not in scope.node["attributes"] and "y" not in scope.node["attributes"]:
        return
    x, y = scope.across("x", reading.start[0]), scope.down("y", reading.y)
    if not reading.runs:
        reading.start = x, y
    else:
        scale = scale_of(scope.matrix)
        reading.shifts.append(f"at {written_all([(x - reading.start[0]) * scale, (y - reading.start[1]) * scale])}")
        if y != reading.y or scope.down("dy") != 0:
            reading.runs.append(("\n", scope))
    reading.y = y


def _formatting(runs: list[tuple[str, Scope]]) -> tuple[Scope | None, Fields]:
    """The look of most of the text, and in `spans` how the rest differs."""
    stretches: list[tuple[list[str], Scope, Fields]] = []
    for text, scope in runs:
        fields = character_fields(scope) if normalize_space(text) else None
        if stretches and fields in (None, stretches[-1][2]):
            stretches[-1][0].append(text)
        elif fields:
            stretches.append(([text], scope, fields))
    if not stretches:
        return None, {}
    texts = [normalize_space("".join(parts)) for parts, _, _ in stretches]
    totals = Counter[str]()
    for text, (_, _, own) in zip(texts, stretches, strict=True):
        totals[str(own)] += len(text)
    _, main, look = max(stretches, key=lambda stretch: totals[str(stretch[2])])
    if len(stretches) == 1:
        return main, look
    spans: list[str] = []
    for text, (_, _, own) in zip(texts, stretches, strict=True):
        differences = [
            f"{name}={own.get(name, 'none')}" for name in sorted(look | own) if own.get(name) != look.get(name)
        ]
        spans.append(f"{text} {{{' '.join(differences)}}}" if differences else text)
    return main, look | {"spans": " | ".join(spans)}


def _estimate_box(text: str, main: Scope, align: str, area: Box, wrap_at: float) -> Box:
    left, top, right, _ = area
    size = main.style.font_size
    room = right - left if abs(right - left) > 0 else wrap_at
    width, lines = 0.0, 0
    for line in text.split("\n"):
        length = len(line) * _CHARACTER_WIDTH * size
        wraps = room > 0 and length > room
        lines += math.ceil(min(length / room, len(line))) if wraps else 1
        width = max(width, room if wraps else length)
    x = left + (right - left - width) * {"center": 0.5, "right": 1}.get(align, 0)
    return x, top, x + width, top + size * (1 + (lines - 1) * line_spacing(main))
