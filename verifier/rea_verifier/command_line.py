"""verify.py HOME..."""

from __future__ import annotations

import gc
import json
import os
import sys

from .embedded import EmbeddedData
from .grader import Grader
from .homes import FolderHome

PASSED, FAILED, REFUSED = 0, 1, 2
USAGE = """Usage: python3 verify.py HOME...

Grades saved home folders and prints {"homes": [...]}.
Exit status: 0 all passed; 1 an attempt failed its checks; 2 bad input; 3 could not do the work."""


def main(data: EmbeddedData, arguments: list[str]) -> int:
    if arguments in (["-h"], ["--help"]):
        print(USAGE)
        return PASSED
    if not arguments:
        return _refuse("usage", USAGE)
    for folder in arguments:
        if not os.path.isdir(folder):
            return _refuse("home_not_found", f"{folder} is not a folder. Give the home folder that an attempt saved.")
    # A large tree is millions of objects and no garbage, which the collector would walk again and again.
    gc.disable()
    grader, homes = Grader(data), []
    for folder in arguments:
        if homes:
            gc.collect(0)
        homes.append({"home": folder, **grader.grade(FolderHome(folder, data["limits"]))})
    print(json.dumps({"homes": homes}, indent=2), flush=True)
    # Python collects once more as it exits, unless the objects are frozen.
    gc.freeze()
    return PASSED if all(home["passed"] for home in homes) else FAILED


def _refuse(code: str, message: str) -> int:
    print(json.dumps({"error": {"code": code, "message": message}}))
    print(message, file=sys.stderr)
    return REFUSED
