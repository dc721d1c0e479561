"""An agent's turn can end while the application is still saving, so its files are read until they stop changing."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

State = TypeVar("State")


class Timing(NamedTuple):
    """In seconds. The bound starts after the first read, without which there is nothing to grade."""

    interval: float = 0.5
    quiet: float = 2.0
    bound: float = 30.0


async def read_until_settled(read: Callable[[], Awaitable[State]], timing: Timing) -> tuple[State, bool, bool]:
    """The last whole read, whether it had settled, and whether the bound cut a later read short."""
    state = await read()
    unchanged_since = time.monotonic()
    deadline = unchanged_since + timing.bound
    while time.monotonic() + timing.interval < deadline:
        await asyncio.sleep(timing.interval)
        started = time.monotonic()
        bound = asyncio.timeout(deadline - started)
        try:
            async with bound:
                latest = await read()
        except TimeoutError:
            if not bound.expired():
                raise
            return state, False, True
        if latest != state:
            state, unchanged_since = latest, time.monotonic()
        elif started - unchanged_since >= timing.quiet:
            return state, True, False
    return state, False, False
