#!/usr/bin/env python3
"""Grades one task. `rea export` wrote this file, and `rea rebuild` writes it again.

    python3 verify.py HOME...    grades saved home folders
    verify(mcp_url, env_url)     is what agent-env awaits
    grade_when_settled(read)     is for another runner, which reads the files itself
    grade_state(state)           grades files that have settled already
    check_ready()                raises if this host could not grade

It needs Python 3.11 or later. Where DATA has "node", it also needs Node 18 or later: REA_NODE, or node on the PATH.
After the loader come the task as data, then the evaluator's modules, each as its source, or packed where Node grades.
"""

from __future__ import annotations

import base64
import builtins
import importlib
import json
import os
import sys
import zlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

# A runner may load many verifiers into one process, so each version of the modules gets a name of its own.
PACKAGE = "rea_verifier_VERSION"
MODULES: dict[str, str] = {}


def unpack_modules(packed: str) -> None:
    MODULES.update(json.loads(zlib.decompress(base64.b64decode(packed))))


class EmbeddedModules:
    """Lets Python import the package from MODULES, each module when it is first needed."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, *parts = name.split(".")
        for file in ("/".join([*parts, "__init__.py"]), "/".join(parts) + ".py"):
            if package == PACKAGE and file in MODULES:
                return ModuleSpec(name, self, origin=file, is_package=file.endswith("__init__.py"))  # pyright: ignore
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = str(module.__spec__ and module.__spec__.origin)
        module.__dict__["__builtins__"] = {**vars(builtins), "__import__": import_renamed}
        exec(compile(MODULES[file], f"rea_verifier/{file}", "exec"), module.__dict__)


def import_renamed(
    name: str,
    module_globals: Mapping[str, object] | None = None,
    module_locals: Mapping[str, object] | None = None,
    fromlist: Sequence[str] = (),
    level: int = 0,
) -> ModuleType:
    """A plugin's module imports the package as `rea_verifier`."""
    if level == 0 and name.partition(".")[0] == "rea_verifier":
        name = PACKAGE + name.removeprefix("rea_verifier")
    return __import__(name, module_globals, module_locals, fromlist, level)


def load(module: str) -> ModuleType:
    if sys.hexversion < 0x030B0000:
        raise RuntimeError("This verifier needs Python 3.11 or later.")
    if PACKAGE not in sys.modules:
        sys.meta_path.insert(0, EmbeddedModules())
    return importlib.import_module(f"{PACKAGE}.{module}")


async def verify(mcp_url: str, env_url: str | None = None, run: object = None) -> list[dict[str, object]]:
    return await load("agent_env").verify(json.loads(DATA), env_url or mcp_url.rstrip("/").removesuffix("/mcp"), run)


async def grade_when_settled(read: Callable[[], Awaitable[object]]) -> tuple[dict[str, object], bool, bool]:
    return await load("served_state").grade_when_settled(json.loads(DATA), read)


def grade_state(state: object, reply: str | None = None, keep: str | None = None) -> dict[str, object]:
    return load("served_state").grade_state(json.loads(DATA), state, reply, keep)


def check_ready() -> None:
    """Grades an empty home, which takes all that grading does."""
    load("served_state").check_ready(json.loads(DATA))


def main() -> int:
    try:
        # Python prints to a closed output in silence.
        os.fstat(1)
        return load("command_line").main(json.loads(DATA), sys.argv[1:])
    except OSError as error:
        if error.filename is not None:
            return crashed(error)
        print(f"output_failed: the verdicts could not be written: {error.strerror}", file=sys.stderr)
        # Python would try to write them again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 3
    except Exception as error:
        return crashed(error)


def crashed(error: Exception) -> int:
    # Left alone, Python would exit with 1, which means that an attempt failed its checks.
    sys.excepthook(type(error), error, error.__traceback__)
    print(json.dumps({"error": {"code": "internal_error", "message": f"{type(error).__name__}: {error}"}}))
    return 3


DATA = "{}"

if __name__ == "__main__":
    sys.exit(main())
