"""Prints what read_until_settled makes of files that rest, that never rest, and of reads that hang or fail."""

import asyncio
import itertools
import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "verifier"))

from rea_verifier.settling import Timing, read_until_settled


async def outcome(states, bound):
    async def read():
        state = next(states)
        if state == "hang":
            await asyncio.Event().wait()
        if state == "fail":
            raise TimeoutError
        return state

    try:
        return await read_until_settled(read, Timing(interval=0.001, quiet=0.01, bound=bound))
    except TimeoutError:
        return "raised"


async def main():
    return {
        "resting": await outcome(itertools.chain(["empty", "half"], itertools.repeat("whole")), 60),
        "restless": await outcome(itertools.count(), 0.05),
        "hanging": await outcome(iter(["first", "hang"]), 0.5),
        "failing": await outcome(iter(["first", "fail"]), 60),
    }


print(json.dumps(asyncio.run(main())))
