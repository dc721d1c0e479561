"""Grades a running application, from inside agent-env's runner."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from typing import Protocol

from agentenv_protocol import client  # pyright: ignore[reportMissingImports]

from .embedded import EmbeddedData
from .grader import Grade
from .served_state import State, check_ready, grade_state
from .settling import Timing, read_until_settled

# The application's own bound on one data call.
_READ_TIMEOUT_S = 300
# Scores 1 in the step `ready`, which asks for any pass, and 0 in a step that grades.
_READY: list[dict[str, object]] = [
    {"id": "ready", "result": True, "description": "this host can grade the task", "weight": 0},
    {"id": "attempted", "result": False, "description": "no agent has been prompted yet"},
]


class Message(Protocol):
    text: str


class Turn(Protocol):
    reply: Message | None


class Run(Protocol):
    @property
    def turns(self) -> Sequence[Turn]:
        """Raises a LookupError when the runner could not read the conversation."""
        ...


async def verify(data: EmbeddedData, env_url: str, run: Run | None = None) -> list[dict[str, object]]:
    """Raises when the application can't be reached, so that the run fails and the agent is not scored."""
    address = await _find_application(env_url.rstrip("/"), data["application"])
    if _is_before_the_agent(run):
        await asyncio.to_thread(check_ready, data)
        return _READY
    state, settled, read_cut = await read_until_settled(lambda: _read_state(address), Timing())
    reply = run.turns[-1].reply if run is not None and state.get("may_reply") else None
    # Parallel runs share the runner's event loop.
    grade = await asyncio.to_thread(grade_state, data, state, reply.text if reply else None)
    return [{**row, "settled": settled, "read_cut": read_cut} for row in _rows_of(grade)]


def _is_before_the_agent(run: Run | None) -> bool:
    try:
        return run is not None and not run.turns
    except LookupError:
        return False


def _rows_of(grade: Grade) -> list[dict[str, object]]:
    rows: list[dict[str, object]] = [
        {
            "id": result["id"],
            "result": result["passed"],
            "description": result["reason"],
            "decided": result["decided"],
            **({"detail": result["detail"]} if "detail" in result else {}),
        }
        for result in grade["results"]
    ]
    if "parts" not in grade:
        return rows
    # No average of the runner's can forfeit everything for one guard, so one row carries the score and all the weight.
    done = ", ".join(part["name"] for part in grade["parts"] if part["passed"]) or "none"
    score = {"id": "score", "result": grade["passed"], "description": f"parts done: {done}", "score": grade["score"]}
    return [*({**row, "weight": 0} for row in rows), {**score, "weight": 1}]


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
