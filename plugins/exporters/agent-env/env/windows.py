"""Finds the application's window.

`Launch.window` needs to know which part of WM_CLASS is meant and how it is capitalised, which differs between an
application's versions. This takes either part, in any case.
"""

import re
import subprocess


def has_window(window_class: str) -> bool:
    windows = re.findall(r"0x[0-9a-f]+", _xprop("-root", "_NET_CLIENT_LIST"))
    wanted = f'"{window_class}"'.lower()
    return any(wanted in _xprop("-id", window, "WM_CLASS").lower() for window in windows)


def _xprop(*arguments: str) -> str:
    return subprocess.run(["xprop", *arguments], capture_output=True, text=True, errors="replace", timeout=5).stdout
