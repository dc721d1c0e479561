"""Grades the files that a runner reads from a running application."""

from __future__ import annotations

import asyncio
import base64
import hashlib
from collections.abc import Awaitable, Callable
from typing import NotRequired, TypedDict

from .embedded import EmbeddedData
from .grader import Grade, Grader
from .homes import MemoryHome
from .model import Failure
from .settling import Timing, read_until_settled


class ServedFile(TypedDict):
    path: str
    sha256: NotRequired[str]
    bytes: NotRequired[str]
    error: NotRequired[dict[str, str]]


class State(TypedDict):
    files: list[ServedFile]
    folders: list[str]


async def grade_when_settled(data: EmbeddedData, read: Callable[[], Awaitable[State]]) -> tuple[Grade, bool, bool]:
    """The grade, whether the files had settled, and whether the bound cut a read short."""
    state, settled, read_cut = await read_until_settled(read, Timing())
    # Parallel runs share the runner's event loop.
    return await asyncio.to_thread(lambda: Grader(data).grade(_home_of(state))), settled, read_cut


def _home_of(state: State) -> MemoryHome:
    return MemoryHome({file["path"]: _bytes_of(file) for file in state["files"]}, state["folders"])


def _bytes_of(file: ServedFile) -> bytes | Failure:
    if "error" in file:
        return Failure(file["error"]["code"], file["error"]["cause"])
    data = base64.b64decode(file.get("bytes", ""))
    if hashlib.sha256(data).hexdigest() != file.get("sha256"):
        raise RuntimeError(f"{file['path']} arrived damaged: its bytes don't have the hash that came with them.")
    return data
