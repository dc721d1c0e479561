"""A desktop task for cua-bench, exported by rea. settings.json beside this file says which.

It runs on the host. verify.py stays there, and the solution goes to the sandbox only for the oracle.
"""

import asyncio
import base64
import io
import json
import os
import runpy
import shlex
import tarfile
from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

import cua_bench as cb  # pyright: ignore[reportMissingImports]

FOLDER = Path(__file__).resolve().parent
SETTINGS = json.loads((FOLDER / "settings.json").read_text(encoding="utf-8"))
FOR_SANDBOX = ("command", "window_class", "others", "owned_paths", "dconf_paths", "dconf_keys", "limits", "seed")

# `cb run` loads only the split train. With REA_SPLIT=NAME it gets the tasks of that split, and no others.
WANTED_SPLIT = os.environ.get("REA_SPLIT")
SPLIT = "train" if WANTED_SPLIT else SETTINGS["split"]


class Session(Protocol):
    async def run_command(self, command: str, *, check: bool) -> dict[str, str]: ...

    async def read_bytes(self, path: str) -> bytes: ...

    async def write_bytes(self, path: str, data: bytes) -> None: ...


@cb.tasks_config(split=SPLIT)
def variants() -> list[object]:
    image = {"image": SETTINGS["image"]} if SETTINGS["image"] else {}
    computer = {"provider": "native", "setup_config": {"os_type": "linux", "width": 1280, "height": 800, **image}}
    return [
        cb.Task(description=one["prompt"], task_id=one["name"], metadata={"style": one["style"]}, computer=computer)
        for one in SETTINGS["wordings"]
        if not WANTED_SPLIT or SETTINGS["split"] == WANTED_SPLIT
    ]


@cb.setup_task(split=SPLIT)
async def setup(task_cfg: object, session: Session) -> None:
    await asyncio.to_thread(lambda: verifier()["check_ready"]())
    there = await send(session, read("seed", SETTINGS["seed"]["files"]))
    sources = [
        word for text in SETTINGS["apt_sources"] for word in ("--source", base64.b64encode(text.encode()).decode())
    ]
    debs = [
        word
        for deb in SETTINGS["debs"]
        for word in ("--deb", deb["package"], deb["url"], deb["sha256"], deb.get("arch", "all"))
    ]
    await run(session, "install", "sh", f"{there}/install.sh", *sources, *debs, *SETTINGS["packages"])
    await run(session, "start", "python3", f"{there}/desktop.py", "start")


@cb.solve_task(split=SPLIT)
async def solve(task_cfg: object, session: Session) -> None:
    if os.environ.get("REA_ORACLE") == "replay" and (FOLDER / "replay").is_dir():
        there = await send(session, read("replay", ["desktop-server.mjs", "input.json"]))
        await run(session, "install", "sh", f"{there}/install.sh", "nodejs")
        await run(session, "replay", "python3", f"{there}/desktop.py", "replay", f"{there}/replay")
    else:
        listing = {"solution.json": json.dumps(SETTINGS["solution"]).encode()}
        there = await send(session, {**listing, **read("solution", SETTINGS["solution"]["files"])})
        await run(session, "solve", "python3", f"{there}/desktop.py", "solve", there)


@cb.evaluate_task(split=SPLIT)
async def evaluate(task_cfg: object, session: Session) -> list[float]:
    """Raises when the sandbox can't be reached, so that the run has no reward."""
    there = await send(session, {})
    await run(session, "collect", "python3", f"{there}/desktop.py", "collect", f"{there}/state.json")
    state = json.loads(await session.read_bytes(f"{there}/state.json"))
    grade = await asyncio.to_thread(lambda: verifier()["grade_state"](state))
    print(json.dumps({**grade, "settled": state["settled"]}))
    return [float(grade["score"])]


def verifier() -> dict:
    return runpy.run_path(str(FOLDER / "verify.py"))


def read(folder: str, paths: Iterable[str]) -> dict[str, bytes]:
    return {f"{folder}/{path}": (FOLDER / folder / path).read_bytes() for path in paths}


async def send(session: Session, files: dict[str, bytes]) -> str:
    """Copies the files and the sandbox's scripts to a new folder there, since the agent may have changed an old one."""
    scripts = {path.name: path.read_bytes() for path in (FOLDER / "sandbox").iterdir() if path.is_file()}
    application = json.dumps({key: SETTINGS[key] for key in FOR_SANDBOX}).encode()
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, data in {**scripts, "application.json": application, **files}.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    there = (await run(session, "mktemp", "mktemp", "-d", "-t", "rea-task-XXXXXX")).splitlines()[-1]
    await session.write_bytes(f"{there}/sent.tar", packed.getvalue())
    await run(session, "unpack", "tar", "-x", "-m", "-f", f"{there}/sent.tar", "-C", there)
    return there


async def run(session: Session, step: str, *words: str) -> str:
    """The runner reports every command as a success, so the command prints its own status last."""
    result = await session.run_command(f"{shlex.join(words)} 2>&1; echo rea-status $?", check=False)
    output, marker, status = (result["stdout"] or "").rpartition("rea-status ")
    if not marker or status.strip() != "0":
        raise RuntimeError(f"{step} failed in the sandbox: {output.strip()[-2000:] or result['stderr']}")
    return output
