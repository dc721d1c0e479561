"""What every runner does on the agent's machine, with Python 3.10 or later. application.json and seed/ lie beside it.

desktop.py start           lays the seed, starts the applications and waits for their windows
desktop.py run             only starts them, and ends when they have
desktop.py collect FILE    waits for the owned files to settle, and writes them as one state for verify.py
desktop.py solve FOLDER    for an oracle: stops the applications and lays FOLDER/solution, as solution.json lists it
desktop.py replay FOLDER   for an oracle: plays FOLDER/input.json into the windows
"""

import json
import subprocess
import sys
import time
from pathlib import Path

import programs
from owned_state import owned_state
from seeding import clear, lay
from windows import find_display

FOLDER = Path(__file__).resolve().parent
APPLICATION = json.loads((FOLDER / "application.json").read_text(encoding="utf-8"))
PROGRAMS: list[programs.Program] = [APPLICATION, *APPLICATION["others"]]
PLAYER = "desktop-server.mjs"
INTERVAL_S, QUIET_S, BOUND_S = 0.5, 2, 30


def lay_seed() -> None:
    lay(FOLDER / "seed", APPLICATION["seed"], APPLICATION["dconf_paths"], APPLICATION["dconf_keys"])


def read_state() -> dict[str, object]:
    return owned_state(APPLICATION["owned_paths"], bool(APPLICATION["dconf_paths"]), APPLICATION["limits"])


def start() -> None:
    programs.stop()
    clear(APPLICATION["owned_paths"])
    lay_seed()
    programs.start(PROGRAMS, detach=True)


def run() -> None:
    for process in programs.start(PROGRAMS, detach=False):
        process.wait()


def collect(file: str) -> None:
    """An agent's turn can end while the application is still saving."""
    Path(file).unlink(missing_ok=True)
    state, changed = read_state(), time.monotonic()
    deadline = changed + BOUND_S
    while not (settled := time.monotonic() - changed >= QUIET_S) and time.monotonic() < deadline:
        time.sleep(INTERVAL_S)
        if (latest := read_state()) != state:
            state, changed = latest, time.monotonic()
    Path(file).write_text(json.dumps({**state, "settled": settled}), encoding="ascii")


def solve(folder: str) -> None:
    listing = json.loads(Path(folder, "solution.json").read_text(encoding="utf-8"))
    programs.stop()
    clear(APPLICATION["owned_paths"])
    lay(Path(folder, "solution"), listing, APPLICATION["dconf_paths"], listing.get("dconf_keys", {}))


def replay(folder: str) -> None:
    find_display()
    player = next(path for path in (Path(folder, PLAYER), FOLDER / PLAYER) if path.exists())
    if status := subprocess.call(["node", player, "--replay", Path(folder, "input.json")]):
        sys.exit(status)
    print("The recorded input was played.")


if __name__ == "__main__":
    {"start": start, "run": run, "collect": collect, "solve": solve, "replay": replay}[sys.argv[1]](*sys.argv[2:])
