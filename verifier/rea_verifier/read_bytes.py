"""Reads bytes with the first reader that accepts them. A file that can't be read is a result, never an exception."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable

from .model import Failure, Limits, Reading, ReadRequest, UnreadableError
from .readers import READERS
from .readers.budget import memory_budget

_FRAMES_PER_LEVEL = 16


def read_bytes(
    name: str,
    data: bytes,
    limits: Limits,
    companions: dict[str, bytes] | None = None,
    within: list[str] | None = None,
) -> Reading | Failure:
    # Whatever walks the view later recurses through every level that the limit allows.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000 + _FRAMES_PER_LEVEL * limits["depth"]))
    # A view holds no cycles, and looking for them would double the time that it takes to build.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return _read(name, data, limits, companions or {}, within or [], memory_budget(limits))
    finally:
        if was_collecting:
            gc.enable()


def _read(
    name: str,
    data: bytes,
    limits: Limits,
    companions: dict[str, bytes],
    within: list[str],
    spend: Callable[[int], None],
) -> Reading | Failure:
    reader = next((candidate for candidate in READERS if candidate.accepts(name, data)), None)
    if reader is None:
        return Failure("binary", "it is in no format that rea reads, and holds bytes that text does not", "binary")

    def read_inner(inner_name: str, inner: bytes) -> Reading | Failure:
        return _read(inner_name, inner, limits, {}, [*within, reader.name], spend)

    try:
        return reader.read(ReadRequest(name, data, limits, companions, within, read_inner, spend))
    except UnreadableError as error:
        return Failure(error.code, error.cause, reader.name)
