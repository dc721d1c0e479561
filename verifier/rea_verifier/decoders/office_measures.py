"""Lengths, numbers and colours as office documents write them."""

from __future__ import annotations

import re

from ..numerals import format_number, parse_decimal, round_to

_POINTS_PER = {"pt": 1.0, "pc": 12.0, "pi": 12.0, "in": 72.0, "cm": 72 / 2.54, "mm": 72 / 25.4, "px": 0.75}
_INTEGER = re.compile(r"-?[0-9]{1,9}")
_HEX_COLOUR = re.compile(r"(?:#|[0-9a-fA-F]{2})?[0-9a-fA-F]{6}")


def points(length: str | None) -> float | None:
    """A length with its unit, such as `2.5cm`, in points."""
    scale = _POINTS_PER.get((length or "")[-2:])
    value = parse_decimal((length or "")[:-2])
    return None if scale is None or value is None else value * scale


def fraction(percentage: str | None) -> float | None:
    value = parse_decimal(percentage[:-1]) if percentage and percentage.endswith("%") else None
    return None if value is None else value / 100


def integer(text: str | None, fallback: int) -> int:
    return int(text) if text is not None and _INTEGER.fullmatch(text) else fallback


def rounded(value: float, decimals: int) -> str:
    return format_number(round_to(value, decimals))


def hex_colour(text: str | None) -> str | None:
    """`#rrggbb` for `#RRGGBB`, `RRGGBB` and `AARRGGBB`; None for `auto`, `transparent` and all else."""
    return f"#{text[-6:].lower()}" if text is not None and _HEX_COLOUR.fullmatch(text) else None
