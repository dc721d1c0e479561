"""Trigonometry from the four operations and square roots, so that it gives the same digits as in TypeScript."""

from __future__ import annotations

import math

_TERMS = 20


def direction(degrees: float) -> tuple[float, float]:
    """The cosine and sine of an angle in degrees."""
    radians = math.fmod(degrees, 360) / 2 * math.pi / 180
    cosine, sine, term = 0.0, 0.0, 1.0
    for power in range(0, 2 * _TERMS, 2):
        cosine += term
        term = term * radians / (power + 1)
        sine += term
        term = -term * radians / (power + 2)
    return cosine * cosine - sine * sine, 2 * sine * cosine


def angle_of(x: float, y: float) -> float:
    """The angle of a vector in degrees, above -180 and up to 180."""
    if x < 0:
        return angle_of(-x, -y) + (-180 if y < 0 else 180)
    length = math.sqrt(x * x + y * y)
    if not length > 0 or y == 0:
        return 0.0
    half = y / (length + x)
    quarter = half / (1 + math.sqrt(1 + half * half))
    total, term = 0.0, quarter
    for power in range(1, 2 * _TERMS, 2):
        total += term / power
        term = -term * quarter * quarter
    return total * 720 / math.pi
