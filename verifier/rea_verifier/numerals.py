"""Numbers, read and written exactly as the TypeScript evaluator does."""

from __future__ import annotations

import math
import re

_DECIMAL = re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")


def parse_decimal(text: str) -> float | None:
    """`float` alone would also take `1_0`, `nan` and other scripts' digits."""
    if not _DECIMAL.fullmatch(text):
        return None
    value = float(text)
    return value if math.isfinite(value) else None


def format_number(value: float) -> str:
    """JavaScript's spelling: `5`, `0.00001`, `1e-7`, `1e+21`."""
    if not math.isfinite(value):
        return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
    if value == 0:
        return "0"
    shortest = repr(float(value))
    if "e" not in shortest:
        return shortest.removesuffix(".0")
    mantissa, written_exponent = shortest.split("e")
    exponent = int(written_exponent)
    sign, digits = "-" if value < 0 else "", mantissa.lstrip("-").replace(".", "")
    if -7 < exponent < 0:
        return f"{sign}0.{'0' * (-exponent - 1)}{digits}"
    if 0 < exponent < 21:
        return sign + digits.ljust(exponent + 1, "0")
    return f"{mantissa}e{exponent:+d}"


def round_to(value: float, decimals: int) -> float:
    scale = 10.0**decimals
    scaled = value * scale + 0.5
    return float(math.floor(scaled)) / scale if math.isfinite(scaled) else value
