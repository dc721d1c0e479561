"""Finds the display, and an application's window on it."""

import os
import re
import subprocess
from pathlib import Path


def find_display() -> None:
    """A runner's commands may lack DISPLAY. Only a machine's one display can then be meant."""
    if not os.environ.get("DISPLAY"):
        sockets = list(Path("/tmp/.X11-unix").glob("X*"))
        if len(sockets) != 1:
            raise SystemExit("DISPLAY is not set, and there is not exactly one display.")
        os.environ["DISPLAY"] = f":{sockets[0].name[1:]}"


def has_window(window_class: str | None) -> bool:
    """Takes either part of WM_CLASS, in any case, since both differ between an application's versions."""
    if window_class is None:
        return True
    windows = re.findall(r"0x[0-9a-f]+", _xprop("-root", "_NET_CLIENT_LIST"))
    wanted = f'"{window_class}"'.lower()
    return any(wanted in _xprop("-id", window, "WM_CLASS").lower() for window in windows)


def _xprop(*arguments: str) -> str:
    return subprocess.run(["xprop", *arguments], capture_output=True, text=True, errors="replace", timeout=5).stdout
