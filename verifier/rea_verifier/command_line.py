"""verify.py HOME..."""

from __future__ import annotations

import gc
import json
import os
import sys

from .embedded import EmbeddedData, NoVerdictError
from .grader import Grader
from .homes import FolderHome

PASSED, FAILED, REFUSED, COULD_NOT = 0, 1, 2, 3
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
    try:
        grades = Grader(data).grade_all(FolderHome(folder, data["limits"]) for folder in arguments)
    except NoVerdictError as error:
        return _refuse(error.code, str(error), COULD_NOT)
    homes = [{"home": folder, **grade} for folder, grade in zip(arguments, grades, strict=True)]
    print(json.dumps({"homes": homes}, indent=2), flush=True)
    # Python collects once more as it exits, unless the objects are frozen.
    gc.freeze()
    return PASSED if all(home["passed"] for home in homes) else FAILED


def _refuse(code: str, message: str, status: int = REFUSED) -> int:
    print(json.dumps({"error": {"code": code, "message": message}}))
    print(message, file=sys.stderr)
    return status
