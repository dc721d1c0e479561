"""Grades a running application, from inside agent-env's runner."""

from __future__ import annotations

import asyncio
import base64
import hashlib
from typing import NotRequired, TypedDict

from agentenv_protocol import client  # pyright: ignore[reportMissingImports]

from .embedded import EmbeddedData
from .grader import Grader
from .homes import MemoryHome
from .model import Failure
from .settling import Timing, read_until_settled

# The application's own bound on one data call.
_READ_TIMEOUT_S = 300


class ServedFile(TypedDict):
    path: str
    sha256: NotRequired[str]
    bytes: NotRequired[str]
    error: NotRequired[dict[str, str]]


class State(TypedDict):
    files: list[ServedFile]
    folders: list[str]


async def verify(data: EmbeddedData, env_url: str) -> list[dict[str, object]]:
    """Raises when the application can't be reached, so that the run fails and the agent is not scored."""
    address = await _find_application(env_url.rstrip("/"), data["application"])
    state, settled, read_cut = await read_until_settled(lambda: _read_state(address), Timing())
    # Parallel runs share the runner's event loop.
    grade = await asyncio.to_thread(lambda: Grader(data).grade(_home_of(state)))
    return [
        {
            "id": result["id"],
            "result": result["passed"],
            "description": result["reason"],
            "decided": result["decided"],
            "settled": settled,
            "read_cut": read_cut,
        }
        for result in grade["results"]
    ]


async def _find_application(env_url: str, name: str | None) -> str:
    child = client.find_child(await client.get_card(env_url), name)
    if child is None:
        raise RuntimeError(f"The computer at {env_url} has no application named {name}.")
    # The client adds this ending back.
    return env_url + child["url"].removesuffix("/agentenv")


async def _read_state(address: str) -> State:
    response = await client.get_data(address, timeout=_READ_TIMEOUT_S)
    for part in response.parts:
        if part.kind == "data" and "state" in part.data:
            return part.data["state"]
    raise RuntimeError(f"data/get at {address} returned no state part. Was the application exported by rea?")


def _home_of(state: State) -> MemoryHome:
    return MemoryHome({file["path"]: _bytes_of(file) for file in state["files"]}, state["folders"])


def _bytes_of(file: ServedFile) -> bytes | Failure:
    if "error" in file:
        return Failure(file["error"]["code"], file["error"]["cause"])
    data = base64.b64decode(file.get("bytes", ""))
    if hashlib.sha256(data).hexdigest() != file.get("sha256"):
        raise RuntimeError(f"{file['path']} arrived damaged: its bytes don't have the hash that came with them.")
    return data
