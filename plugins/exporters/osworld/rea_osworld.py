"""Starts OSWorld with what rea's tasks need, and changes none of its files. In OSWorld's own folder:

    python /path/to/this/rea_osworld.py run.py ARGUMENT...

Importing this module has the same effect, for a runner of your own.
"""

import json
import os
import runpy
import sys
from pathlib import Path

# OSWorld is usually a checkout, and not installed.
sys.path.insert(0, os.getcwd())

from desktop_env.desktop_env import DesktopEnv  # noqa: E402  # pyright: ignore[reportMissingImports]
from desktop_env.evaluators import metrics  # noqa: E402  # pyright: ignore[reportMissingImports]

FOLDER = Path(__file__).resolve().parent
_stock_reset, _stock_evaluate = DesktopEnv.reset, DesktopEnv.evaluate


def rea_score(state_file: str | None, verifier: str, declined: bool = False) -> float:
    """The metric. It raises when the guest gave no state, since that is no miss of the agent's."""
    if state_file is None:
        raise RuntimeError("The guest did not hand over the task's files, so there is no verdict.")
    state = json.loads(Path(state_file).read_bytes())
    grade = runpy.run_path(str(FOLDER / verifier))["grade_state"](state, reply="STOP:" if declined else None)
    print(json.dumps({**grade, "settled": state["settled"]}))
    return float(grade["score"])


def reset(env: DesktopEnv, task_config: dict | None = None, *arguments: object, **options: object) -> object:
    """Finds the set's files from any folder, and stops before the agent starts if set-up or grading can't work."""
    if not task_config or not _is_reas(task_config["evaluator"]):
        return _stock_reset(env, task_config, *arguments, **options)
    runpy.run_path(str(FOLDER / task_config["evaluator"]["options"]["verifier"]))["check_ready"]()
    task = json.loads(json.dumps(task_config), object_hook=_from_this_folder)
    report = Path(env.cache_dir_base, task["id"], "rea-set-up.txt")
    report.unlink(missing_ok=True)
    observation = _stock_reset(env, task, *arguments, **options)
    said = report.read_text(errors="replace").strip() if report.exists() else "the guest did not answer"
    if said != "rea-ready":
        raise RuntimeError(f"The set-up of {task['id']} failed: {said}")
    return observation


def evaluate(env: DesktopEnv) -> float:
    """OSWorld scores FAIL without a look at the files. rea also wants an agent that declines to leave them alone."""
    if not _is_reas(env.evaluator):
        return _stock_evaluate(env)
    last = env.action_history[-1] if env.action_history else None
    declined = (last.get("action_type") if isinstance(last, dict) else last) == "FAIL"
    env.is_environment_used = True
    env.setup_controller.setup(env.evaluator["postconfig"])
    return rea_score(env.result_getter(env, env.evaluator["result"]), **env.evaluator["options"], declined=declined)


def _is_reas(evaluator: dict) -> bool:
    result = evaluator.get("result")
    return isinstance(result, dict) and result.get("dest") == "rea-state.json"


def _from_this_folder(fields: dict) -> dict:
    return {**fields, "local_path": str(FOLDER / fields["local_path"])} if "local_path" in fields else fields


metrics.rea_score = rea_score
DesktopEnv.reset, DesktopEnv.evaluate = reset, evaluate

if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.argv = sys.argv[1:]
    sys.path.insert(0, os.path.dirname(os.path.abspath(sys.argv[0])))
    runpy.run_path(sys.argv[0], run_name="__main__")
