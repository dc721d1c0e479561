"""A DXF drawing's entities, with their geometry and their pen."""

from __future__ import annotations

import math

from ..elements import element, normalize_space
from ..model import Element
from ..numerals import parse_decimal
from .dxf_annotations import dimension, multi_line_text, single_line_text
from .dxf_curves import arc, ellipse, hatch, line, point_fields, points_of, segments, written_angle, written_points
from .dxf_records import DxfRecord, decode_characters, nth, written

_BOOKKEEPING = {5, 6, 8, 62, 67, 100, 102, 330, 340, 360, 370, 390, 420}
_BY_BLOCK, _BY_LAYER = 0, 256
_FIRST_COLOURS = ["#ff0000", "#ffff00", "#00ff00", "#00ffff", "#0000ff", "#ff00ff", "#000000"]
_DEGREES_PER_RADIAN = 180 / math.pi


def pen_fields(record: DxfRecord) -> dict[str, str]:
    is_layer = record.type == "LAYER"
    line_type = record.text(6, "continuous" if is_layer else "bylayer").lower()
    width = record.number(370, -3 if is_layer else -1)
    inherited = "by layer" if width == -1 else "by block" if width == -2 else "default"
    return {
        "colour": _colour(record, abs(record.number(62, 7 if is_layer else _BY_LAYER))),
        "line_type": {"bylayer": "by layer", "byblock": "by block"}.get(line_type, line_type),
        "line_width": written(width / 100) if width > 0 else inherited,
    }


def _colour(record: DxfRecord, index: float) -> str:
    exact = math.floor(record.number(420, -1))
    if exact >= 0:
        return f"#{exact % 0x1000000:06x}"
    if index in (_BY_LAYER, _BY_BLOCK):
        return "by layer" if index == _BY_LAYER else "by block"
    return nth(_FIRST_COLOURS, index - 1, f"index {written(index)}")


def entities_of(record: DxfRecord, vertices: list[DxfRecord]) -> list[Element]:
    common = {"layer": decode_characters(record.text(8, "0")), **pen_fields(record)}
    if record.number(30) != 0:
        common["z"] = written(record.number(30))
    if record.number(60) != 0:
        common["hidden"] = "true"
    if record.number(67) != 0:
        common["paper_space"] = "true"
    entities = _geometry(record, vertices)
    for entity in entities:
        entity["attributes"].update(common)
    return entities


def _geometry(record: DxfRecord, vertices: list[DxfRecord]) -> list[Element]:
    # A mirrored entity may be saved as seen from behind the paper.
    side = -1 if record.number(230, 1) < 0 else 1
    x, y = record.point(10)
    match record.type:
        case "LINE":
            return [line((x, y), record.point(11))]
        case "POINT":
            return [element("point", point_fields((x, y)))]
        case "CIRCLE" | "ARC":
            start, end = record.number(50), record.number(51)
            return [arc((side * x, y), record.number(40), *((start, end) if side > 0 else (180 - end, 180 - start)))]
        case "ELLIPSE":
            start, end = record.number(41) * _DEGREES_PER_RADIAN, record.number(42) * _DEGREES_PER_RADIAN
            sweep = (start, end) if side > 0 else (-end, -start)
            return [ellipse((x, y), record.point(11), record.number(40), *sweep)]
        case "LWPOLYLINE" | "POLYLINE":
            return segments(vertices if record.type == "POLYLINE" else record.split(10), record.has_flag(70, 1), side)
        case "SPLINE":
            points = written_points(points_of(record, 10 if record.text(10) else 11))
            closed = str(record.has_flag(70, 1)).lower()
            return [element("spline", {"points": points, "degree": written(record.number(71)), "closed": closed})]
        case "SOLID" | "TRACE":
            corners = [record.point(code) for code in (10, 11, 12, 13 if record.text(13) else 12)]
            return [element("solid", {"points": written_points(corners)})]
        case "LEADER":
            return [element("leader", {"points": written_points(points_of(record, 10))})]
        case "TEXT" | "ATTRIB":
            return single_line_text(record)
        case "MTEXT":
            return multi_line_text(record)
        case "DIMENSION":
            return [dimension(record)]
        case "HATCH":
            return [hatch(record)]
        case "INSERT":
            return [_insert(record)]
        case "VIEWPORT" | "SEQEND":
            return []
        case _:
            return [_unknown(record)]


def _insert(record: DxfRecord) -> Element:
    columns, rows = record.number(70, 1), record.number(71, 1)
    fields = {
        "block": decode_characters(record.text(2)),
        **point_fields(record.point(10)),
        "scale_x": written(record.number(41, 1)),
        "scale_y": written(record.number(42, 1)),
        "angle": written_angle(record.number(50)),
    }
    if columns > 1 or rows > 1:
        fields["array"] = " ".join(map(written, (columns, rows, record.number(44), record.number(45))))
    return element("insert", fields)


def _unknown(record: DxfRecord) -> Element:
    """It is kept as its groups, so that damage to it is seen."""
    told: list[str] = []
    for code, given in record.groups:
        if code not in _BOOKKEEPING:
            value = normalize_space(given)
            number = parse_decimal(value)
            told.append(f"{code}={value if number is None else written(number)}")
    return element("entity", {"type": record.type, "groups": " ".join(told)})
