"""computer.py FOLDER PORT [--restarted]: a stand-in for the computer that starts an env, with the real routes."""

import importlib
import os
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import agentenv_protocol.computer
import app_data
import computer_apps
import uvicorn
from agentenv_protocol import AgentEnvStarletteApplication
from agentenv_protocol.types import WELL_KNOWN_PATH, EnvironmentCard
from starlette.applications import Starlette
from starlette.responses import JSONResponse

missing = {name: value for name, value in vars(computer_apps).items() if not name.startswith("_")}
vars(agentenv_protocol.computer).update(missing, app_data=app_data)

os.chdir(sys.argv[1])
sys.path.insert(0, sys.argv[1])
name = Path.cwd().name
file, class_name = tomllib.loads(Path("env.toml").read_text())["module"].split(":")
app = getattr(importlib.import_module(Path(file).stem), class_name)()

if "--restarted" not in sys.argv:
    subprocess.Popen(app.declared["launch"].command, process_group=0)
while not all(check(app) for check in vars(type(app)).values() if hasattr(check, "is_ready_check")):
    time.sleep(0.2)

server, route = Starlette(), f"/svc/{name}/agentenv"
card = {"name": "computer", "children_environments": [{"name": name, "url": route}]}
server.add_route(WELL_KNOWN_PATH, lambda _: JSONResponse(card))
AgentEnvStarletteApplication(EnvironmentCard(name=name), app).add_routes_to_app(server, rpc_url=route, card_url="/card")
uvicorn.run(server, host="127.0.0.1", port=int(sys.argv[2]))
