"""Comparing and showing JSON values."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import TypeGuard

from .model import Json

_PREVIEW_LENGTH = 200


def is_number(value: object) -> TypeGuard[int | float]:
    return isinstance(value, int | float) and not isinstance(value, bool)


def json_equal(left: Json, right: Json) -> bool:
    """Python's own equality takes True for 1, also inside lists and dicts."""
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(json_equal, left, right))
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and all(json_equal(value, right[key]) for key, value in left.items())
    return isinstance(left, bool) == isinstance(right, bool) and left == right


def preview(value: Json) -> str:
    """A value as a message shows it: compact JSON, cut short, at a cost that doesn't grow with the value."""
    shown = ""
    for piece in _pieces(value):
        shown += piece
        if len(shown) > _PREVIEW_LENGTH:
            return shown[:_PREVIEW_LENGTH] + "…"
    return shown


def _pieces(value: Json) -> Iterator[str]:
    if isinstance(value, list):
        yield "["
        for index, member in enumerate(value):
            yield "," if index else ""
            yield from _pieces(member)
        yield "]"
    elif isinstance(value, dict):
        yield "{"
        for index, (key, member) in enumerate(value.items()):
            yield f"{',' if index else ''}{preview(key)}:"
            yield from _pieces(member)
        yield "}"
    else:
        yield json.dumps(value[:_PREVIEW_LENGTH] if isinstance(value, str) else value, ensure_ascii=False)


def preview_list(values: Sequence[Json], most: int = 5) -> str:
    more = f" and {len(values) - most} more" if len(values) > most else ""
    return ", ".join(map(preview, values[:most])) + more
