"""Grades the state that was collected from the desktop. Whatever fails here leaves no reward, so it is not a miss."""

import json
import runpy
import sys
from pathlib import Path

STATE = Path("/var/lib/rea/state.json")
LOGS = Path("/logs/verifier")

if not STATE.exists():
    sys.exit(f"{STATE} did not arrive from the service desktop, so there is no verdict. See the trial's log.")
state = json.loads(STATE.read_bytes())
grade = runpy.run_path(str(Path(__file__).with_name("verify.py")))["grade_state"](state, keep=str(LOGS))
print(json.dumps({**grade, "settled": state["settled"]}, indent=2))
(LOGS / "reward.json").write_text(json.dumps({"reward": grade["score"]}))
