"""run_task.py TASK_FOLDER SPLIT ACTION...: loads main.py as cua-bench does and prints what each action gave.

An action is `variants`, `setup`, `solve`, `evaluate`, `disconnect`, or else a shell command, which plays the agent.
The sandbox is this process's own home and display.
"""

import asyncio
import contextlib
import importlib.util
import json
import subprocess
import sys
from pathlib import Path

folder, split, actions = Path(sys.argv[1]), sys.argv[2], sys.argv[3:]


class Session:
    """Like the runner's oldest, it reports every command as a success. Its writes make no folders."""

    connected = True

    def reach(self):
        if not self.connected:
            raise ConnectionError("the sandbox is gone")

    async def run_command(self, command, *, check=True):
        self.reach()
        done = subprocess.run(command, shell=True, cwd="/", capture_output=True, text=True, timeout=100)
        return {"success": True, "return_code": 0, "stdout": done.stdout, "stderr": done.stderr}

    async def read_bytes(self, path):
        self.reach()
        return Path(path).read_bytes()

    async def write_bytes(self, path, data):
        self.reach()
        Path(path).write_bytes(data)


# Its folder is put in neither sys.path nor sys.modules.
spec = importlib.util.spec_from_file_location("task", folder / "main.py")
main = importlib.util.module_from_spec(spec)
spec.loader.exec_module(main)
functions = {one.role: one for one in vars(main).values() if getattr(one, "split", None) == split}
session = Session()


def act(action):
    if action == "variants":
        return [vars(variant) for variant in functions["config"]()] if functions else None
    if action == "disconnect":
        session.connected = False
        return None
    if action not in functions:
        return subprocess.check_output(action, shell=True, cwd=Path.home(), text=True, timeout=60)
    try:
        return asyncio.run(functions[action](functions["config"]()[0], session))
    except Exception as error:
        return {"raised": str(error)}


try:
    with contextlib.redirect_stdout(sys.stderr):
        results = [act(action) for action in actions]
    print(json.dumps(results))
finally:
    if "setup" in actions:
        asyncio.run(main.run(Session(), "stop"))
