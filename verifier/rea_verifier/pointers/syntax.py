"""RFC 6901 pointers as text."""

from __future__ import annotations

import re
from collections.abc import Iterable

_BARE_TILDE = re.compile(r"~(?![01])")
_POSITION = re.compile(r"0|[1-9][0-9]{0,14}")


def escape_segment(segment: str) -> str:
    return segment.replace("~", "~0").replace("/", "~1")


def build_pointer(segments: Iterable[str | int]) -> str:
    return "".join(f"/{escape_segment(str(segment))}" for segment in segments)


def parse_pointer(pointer: str) -> list[str] | None:
    """The unescaped segments, or None for text that is no pointer."""
    if pointer and (not pointer.startswith("/") or _BARE_TILDE.search(pointer)):
        return None
    return [segment.replace("~1", "/").replace("~0", "~") for segment in pointer.split("/")[1:]]


def parse_position(segment: str) -> int | None:
    return int(segment) if _POSITION.fullmatch(segment) else None
