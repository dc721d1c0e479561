"""How a stretch of SVG text looks."""

from __future__ import annotations

import re

from ..elements import normalize_space
from ..numerals import format_number, round_to
from .svg_geometry import Fields, length_of, ratio, scale_of
from .svg_paint import paint_fields
from .svg_scope import Scope

_POINTS_PER_MM = 72 / 25.4
_OPTIONS = [
    ("font_weight", "font-weight", ["normal", "bold", "400", "700"]),
    ("font_stretch", "font-stretch", ["normal"]),
    ("font_caps", "font-variant", ["normal"]),
    ("font_caps", "font-variant-caps", ["normal"]),
    ("font_case", "text-transform", ["none"]),
    ("baseline_shift", "baseline-shift", ["baseline", "0"]),
    ("writing_mode", "writing-mode", ["lr-tb", "lr", "horizontal-tb"]),
    ("direction", "direction", ["ltr"]),
]


def character_fields(scope: Scope) -> Fields:
    style, scale = scope.style, scale_of(scope.matrix)
    weight = style.get("font-weight")
    decoration = style.get("text-decoration-line", style.get("text-decoration"))
    family = ", ".join(map(normalize_space, re.sub("[\"']", "", style.get("font-family", "sans-serif")).split(",")))
    fields = {
        "font": "sans-serif" if family.lower() in ("sans", "sans-serif") else family,
        "font_size": format_number(round_to(style.font_size * scale * scope.page.millimetres * _POINTS_PER_MM, 2)),
        "bold": str(weight.startswith("bold") or length_of(weight) >= 600).lower(),
        "italic": str(style.get("font-style").startswith(("italic", "oblique"))).lower(),
        **paint_fields(scope, True),
    }
    for line in ("underline", "overline", "line-through"):
        if line in decoration:
            fields[line.replace("-", "_")] = "true"
    for field, name, usual in _OPTIONS:
        if style.get(name) and style.get(name) not in usual:
            fields[field] = style.get(name)
    for between in ("letter", "word"):
        gap = round_to(length_of(style.get(f"{between}-spacing"), 0, style.font_size, style.font_size) * scale, 2)
        if gap != 0:
            fields[f"{between}_spacing"] = format_number(gap)
    return fields


def line_spacing(scope: Scope) -> float:
    """The distance between lines, in font sizes."""
    height = scope.style.get("line-height")
    if height.endswith(("px", "pt", "mm", "cm", "in")):
        return ratio(length_of(height), scope.style.font_size)
    return length_of(height, 1.25, 1, 1)
