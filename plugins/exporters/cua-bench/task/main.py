"""A desktop task for cua-bench, exported by rea. settings.json beside this file says which.

It runs on the host. verify.py and solution/ stay there, out of the agent's reach.
"""

import base64
import json
import os
import posixpath
import runpy
import shlex
from pathlib import Path
from typing import Protocol

import cua_bench as cb  # pyright: ignore[reportMissingImports]

FOLDER = Path(__file__).resolve().parent
SETTINGS = json.loads((FOLDER / "settings.json").read_text(encoding="utf-8"))
SCRIPT = (FOLDER / "sandbox.sh").read_text(encoding="utf-8")
WINDOW_TIMEOUT_S = 180
CAUSES = {
    "outside_home": "it is a link that leads out of the home",
    "not_a_file": "it is a link to a folder, a pipe, a socket or a device",
    "too_large": "it passes the limit file_bytes, or the owned files together pass archive_bytes",
    "not_readable": "it may not be read",
}

# `cb run` loads only the split train. With REA_SPLIT=NAME it gets the tasks of that split, and no others.
WANTED_SPLIT = os.environ.get("REA_SPLIT")
SPLIT = "train" if WANTED_SPLIT else SETTINGS["split"]


class Session(Protocol):
    async def run_command(self, command: str, *, check: bool) -> dict[str, str]: ...

    async def read_bytes(self, path: str) -> bytes: ...

    async def write_bytes(self, path: str, data: bytes) -> None: ...


@cb.tasks_config(split=SPLIT)
def variants() -> list[object]:
    computer = {"provider": "native", "setup_config": {"os_type": "linux", "width": 1280, "height": 800}}
    return [
        cb.Task(description=one["prompt"], task_id=one["name"], metadata={"style": one["style"]}, computer=computer)
        for one in SETTINGS["wordings"]
        if not WANTED_SPLIT or SETTINGS["split"] == WANTED_SPLIT
    ]


@cb.setup_task(split=SPLIT)
async def setup(task_cfg: object, session: Session) -> None:
    await install(session)
    home = await lay(session, "seed")
    for folder in SETTINGS["dconf_paths"]:
        await run(session, "on_bus", "dconf", "reset", "-f", folder)
    for key, value in SETTINGS["dconf_keys"].items():
        await run(session, "on_bus", "dconf", "write", key, value)
    command = [word.replace("{home}", home) for word in SETTINGS["command"]]
    await run(session, "start", str(WINDOW_TIMEOUT_S), SETTINGS["window_class"] or "", *command)


@cb.solve_task(split=SPLIT)
async def solve(task_cfg: object, session: Session) -> None:
    await lay(session, "solution")


@cb.evaluate_task(split=SPLIT)
async def evaluate(task_cfg: object, session: Session) -> list[float]:
    """Raises when the sandbox can't be reached, so that the run fails and the agent is not scored."""
    fetched: dict[str, bytes] = {}
    verifier = runpy.run_path(str(FOLDER / "verify.py"))
    grade, settled, _ = await verifier["grade_when_settled"](lambda: read_state(session, fetched))
    print(json.dumps({**grade, "settled": settled}))
    return [float(grade["score"])]


async def run(session: Session, *words: str) -> str:
    """The runner reports every command as a success, so the command prints its own status last."""
    command = f"{shlex.join(['sh', '-c', SCRIPT, 'sh', *words])} 2>&1; echo rea-status $?"
    result = await session.run_command(command, check=False)
    output, marker, status = (result["stdout"] or "").rpartition("rea-status ")
    if not marker or status.strip() != "0":
        raise RuntimeError(f"{words[0]} failed in the sandbox: {output.strip()[-2000:] or result['stderr']}")
    return output


async def install(session: Session) -> None:
    if SETTINGS["apt_sources"] or SETTINGS["debs"]:
        await run(session, "install_packages", "ca-certificates", "curl")
    for source in SETTINGS["apt_sources"]:
        await run(session, "add_source", source)
    await run(session, "install_packages", *SETTINGS["packages"])
    for deb in SETTINGS["debs"]:
        await run(session, "install_deb", deb["url"], deb["sha256"], deb.get("arch", ""))


async def lay(session: Session, state: str) -> str:
    """Stops the application, makes the owned paths what they are in the folder `state`, and returns the home."""
    home = (await run(session, "say_home")).strip()
    files = SETTINGS[state]["files"]
    folders = {*SETTINGS[state]["empty_folders"], *(posixpath.dirname(path) or "." for path in files)}
    await run(session, "stop")
    await run(session, "remove", *SETTINGS["owned_paths"])
    await run(session, "make_folders", ".", *sorted(folders))
    for path in files:
        await session.write_bytes(f"{home}/{path}", (FOLDER / state / path).read_bytes())
    return home


async def read_state(session: Session, fetched: dict[str, bytes]) -> dict[str, object]:
    """The owned files, as an agent-env application serves them. Each version is fetched once."""
    listing = await run(session, "list_files", str(SETTINGS["limits"]["file_bytes"]), *SETTINGS["owned_paths"])
    fields = base64.b64decode(listing).decode("utf-8", "replace").split("\0")[:-1]
    records = [fields[start : start + 4] for start in range(0, len(fields), 4)]
    files: list[dict[str, object]] = []
    room = SETTINGS["limits"]["archive_bytes"]
    # Smallest first, so that a stray large file can't use up the room that a document needs.
    for kind, size, copy, path in sorted(records, key=lambda record: (int(record[1]), record[3])):
        room -= int(size)
        if kind == "file" and room >= 0:
            if copy not in fetched:
                fetched[copy] = await session.read_bytes(copy)
            files.append({"path": path, "sha256": copy[-64:], "bytes": base64.b64encode(fetched[copy]).decode()})
        elif kind != "folder":
            code = "too_large" if kind == "file" else kind
            files.append({"path": path, "error": {"code": code, "cause": CAUSES[code]}})
    return {"files": files, "folders": sorted(path for kind, _, _, path in records if kind == "folder")}
