"""A DXF drawing's texts and dimensions."""

from __future__ import annotations

import math

from ..angles import angle_of
from ..elements import element, normalize_space
from ..model import Element
from .dxf_curves import distance, end_fields, point_fields, written_angle, written_points
from .dxf_records import DxfRecord, decode_characters, decode_markup, written

_ACROSS = ["left", "center", "right", "aligned", "middle", "fit"]
_UP = ["baseline", "bottom", "middle", "top"]
_DIMENSIONS = ["linear", "aligned", "angular", "diameter", "radius", "angular", "ordinate", "other"]


def single_line_text(record: DxfRecord) -> list[Element]:
    across, up = record.choice(72, _ACROSS, "left"), record.choice(73, _UP, "baseline")
    stretched = across in ("aligned", "fit")
    anchored = not stretched and (across, up) != ("left", "baseline") and record.text(11) != ""
    fields = {
        **point_fields(record.point(11 if anchored else 10)),
        **(point_fields(record.point(11), "2") if stretched else {}),
        "align": f"{up} {across}",
        "angle": written_angle(record.number(50)),
        "stretch": written(record.number(41, 1)),
    }
    return _text(record, fields, decode_characters(record.text(1)))


def multi_line_text(record: DxfRecord) -> list[Element]:
    corner = min(8, max(0, math.floor(record.number(71, 1)) - 1))
    fields = {
        **point_fields(record.point(10)),
        "align": f"{_UP[3 - corner // 3]} {_ACROSS[corner % 3]}",
        "angle": written_angle(angle_of(*record.point(11)) if record.text(11) else record.number(50)),
        "stretch": "1",
        **({} if record.number(44, 1) == 1 else {"line_spacing": written(record.number(44))}),
    }
    chunks = [value for wanted in (3, 1) for code, value in record.groups if code == wanted]
    return _text(record, fields, decode_markup("".join(chunks)))


def _text(record: DxfRecord, fields: dict[str, str], words: str) -> list[Element]:
    look = {"height": written(record.number(40)), "font": record.text(7, "standard").lower()}
    return [element("text", fields | look, [words])] if normalize_space(words) else []


def dimension(record: DxfRecord) -> Element:
    """A dimension is what it measures. Its arrows and figures are drawn anew on each save."""
    number = math.floor(abs(record.number(70))) % 8
    kind = _DIMENSIONS[number]
    label = decode_markup(record.text(1, "<>"))
    return element("dimension", {"kind": kind, **_measured(record, kind, number), "label": label})


def _measured(record: DxfRecord, kind: str, number: int) -> dict[str, str]:
    base, rim = record.point(10), record.point(15)
    if kind in ("radius", "diameter"):
        centre = base if kind == "radius" else ((base[0] + rim[0]) / 2, (base[1] + rim[1]) / 2)
        return point_fields(centre) | {"radius": written(distance(centre, rim)), "placed_at": written_points([rim])}
    ends = end_fields(record.point(13), record.point(14))
    if number == 2:
        return ends | {"points": written_points([rim, base]), "placed_at": written_points([record.point(16)])}
    placed = ends | {"placed_at": written_points([base])}
    if kind == "linear":
        return placed | {"angle": written_angle(record.number(50), 180)}
    return placed | {"points": written_points([rim])} if kind == "angular" else placed
