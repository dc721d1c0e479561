"""Grades the files that a runner reads from a running application."""

from __future__ import annotations

import asyncio
import base64
import hashlib
import re
from collections.abc import Awaitable, Callable
from typing import NotRequired, TypedDict

from .embedded import EmbeddedData
from .grader import Grade, Grader
from .homes import MemoryHome
from .kept_attempts import keep_attempt
from .model import Failure
from .reply import REPLY_FILE
from .settling import Timing, read_until_settled

# A reply is prose, in which "Stop: 17:00" may be a fact. So past its start only capitals signal.
_SIGNAL = re.compile(r"(?:\A\W*(?i:(clarify|stop))|^\W*(CLARIFY|STOP))[*_` ]*(?::|$)", re.MULTILINE)


class ServedFile(TypedDict):
    path: str
    sha256: NotRequired[str]
    bytes: NotRequired[str]
    error: NotRequired[dict[str, str]]


class State(TypedDict):
    files: list[ServedFile]
    folders: list[str]
    modes: NotRequired[dict[str, int]]
    may_reply: NotRequired[bool]


async def grade_when_settled(data: EmbeddedData, read: Callable[[], Awaitable[State]]) -> tuple[Grade, bool, bool]:
    """The grade, whether the files had settled, and whether the bound cut a read short."""
    state, settled, read_cut = await read_until_settled(read, Timing())
    # Parallel runs share the runner's event loop.
    return await asyncio.to_thread(grade_state, data, state), settled, read_cut


def grade_state(data: EmbeddedData, state: State, reply: str | None = None, keep: str | None = None) -> Grade:
    """A `reply` that asks or declines stands for the reply file. `keep` is a folder for the files and the grade."""
    files = {file["path"]: _bytes_of(file) for file in state["files"]}
    if reply and (signal := _SIGNAL.search(reply)):
        files[REPLY_FILE] = reply[signal.start() :].encode("utf-8", "replace")
    grade = Grader(data).grade(MemoryHome(files, state["folders"], state.get("modes")))
    keep_attempt(data["task"], files, state["folders"], state.get("modes", {}), grade, keep)
    return grade


def check_ready(data: EmbeddedData) -> None:
    Grader(data).grade(MemoryHome({}))


def _bytes_of(file: ServedFile) -> bytes | Failure:
    if "error" in file:
        return Failure(file["error"]["code"], file["error"]["cause"])
    data = base64.b64decode(file.get("bytes", ""))
    if hashlib.sha256(data).hexdigest() != file.get("sha256"):
        raise RuntimeError(f"{file['path']} arrived damaged: its bytes don't have the hash that came with them.")
    return data
