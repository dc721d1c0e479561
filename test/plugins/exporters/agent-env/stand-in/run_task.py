"""run_task.py BUNDLE TASK SCRATCH ACTION...: deploys a task's application and prints what each action gave.

An action is `verify`, `get`, `reset`, `restart`, `stop-serving`, or else a shell command, which plays the agent.
"""

import asyncio
import importlib.util
import inspect
import json
import shutil
import subprocess
import sys
from pathlib import Path

from agentenv_protocol import client
from computer import Computer

bundle, task, scratch, actions = Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]), sys.argv[4:]
steps = {step["type"]: step for step in json.loads((bundle / f"tasks/{task}.json").read_text())}
computer = Computer(bundle / "envs" / steps["deploy_env"]["env_id"], scratch / "installed")
client.GRANTS[computer.url] = {"Authorization": f"Bearer {computer.token}"}
address = f"{computer.url}/svc/{computer.name}"


def verify():
    """From a copy with no siblings, and never put in sys.modules."""
    (file,) = (bundle / "artifacts" / steps["env_outcome_verifier"]["file_artifact_id"]).iterdir()
    spec = importlib.util.spec_from_file_location("verifier", shutil.copy(file, scratch))
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    assert "env_url" in inspect.signature(module.verify).parameters
    try:
        return asyncio.run(module.verify(f"{computer.url}/mcp", env_url=computer.url))
    except Exception as error:
        return {"raised": str(error)}


def act(action):
    match action:
        case "verify":
            return verify()
        case "get":
            return asyncio.run(client.get_data(address)).parts[0].data["state"]
        case "reset":
            asyncio.run(client.reset_data(address))
        case "restart":
            type(computer.app)()
        case "stop-serving":
            computer.serving = False
        case _:
            return subprocess.check_output(action, shell=True, cwd=Path.home(), text=True, timeout=60)


try:
    computer.launch()
    print(json.dumps([act(action) for action in actions]))
finally:
    computer.stop()
