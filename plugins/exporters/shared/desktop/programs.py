"""Starts and stops a task's applications."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import TypedDict

from windows import find_display, has_window

WINDOW_TIMEOUT_S = 180
SCRATCH = Path(tempfile.gettempdir(), f"rea-programs-{os.getuid()}")


class Program(TypedDict):
    command: list[str]
    window_class: str | None


def start(programs: list[Program], *, detach: bool) -> list[subprocess.Popen[bytes]]:
    """Each in turn, once the one before has a window. Those that are detached outlive this process, until `stop`."""
    find_display()
    SCRATCH.mkdir(exist_ok=True)
    started = []
    if not os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
        bus = _spawn(["dbus-daemon", "--session", "--print-address"], detach, subprocess.PIPE)
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().decode().strip() if bus.stdout else ""
    for program in programs:
        started.append(_spawn([word.replace("{home}", str(Path.home())) for word in program["command"]], detach))
        _wait_for_window(started[-1], program["window_class"])
    return started


def stop() -> None:
    for record in SCRATCH.glob("*.group"):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(int(record.stem), signal.SIGKILL)
        record.unlink()


def _spawn(command: list[str], detach: bool, output: int | None = None) -> subprocess.Popen[bytes]:
    # A runner's server waits for every copy of its sockets to close, so the program inherits no descriptor at all.
    with open(SCRATCH / "log", "ab") as log:
        try:
            process = subprocess.Popen(
                command,
                cwd=Path.home(),
                stdin=subprocess.DEVNULL,
                stdout=output or log,
                stderr=log,
                close_fds=True,
                start_new_session=detach,
            )
        except OSError as error:
            sys.exit(f"{command[0]} could not be started: {error.strerror}.")
    if detach:
        (SCRATCH / f"{process.pid}.group").touch()
    return process


def _wait_for_window(process: subprocess.Popen[bytes], window_class: str | None) -> None:
    deadline = time.monotonic() + WINDOW_TIMEOUT_S
    while not has_window(window_class):
        # A launcher may end well and leave the application running.
        if process.poll():
            last_lines = (SCRATCH / "log").read_text(errors="replace").splitlines()[-5:]
            sys.exit(f"The application ended with status {process.returncode}: " + "\n".join(last_lines))
        if time.monotonic() > deadline:
            sys.exit(f"No window of the class {window_class} appeared on {os.environ['DISPLAY']}.")
        time.sleep(0.2)
