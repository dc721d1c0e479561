"""run_task.py BASE DOMAIN ID ACTION...: what OSWorld's run.py does for one task, with these actions as the agent."""

import json
import sys
from pathlib import Path
from unittest.mock import MagicMock

from desktop_env import desktop_env

base, domain, name, *actions = sys.argv[1:]
provider = MagicMock(**{"get_ip_address.return_value": "127.0.0.1"})
desktop_env.create_vm_manager_and_provider = lambda *_, **__: (MagicMock(), provider)
env = desktop_env.DesktopEnv(provider_name="docker", path_to_vm="running", require_a11y_tree=False)
env.controller.retry_interval = 0
env.reset(task_config=json.loads(Path(base, "examples", domain, f"{name}.json").read_text()))
print("the agent starts")
for action in actions:
    env.step(action, pause=0.3)
print("result:", env.evaluate())
