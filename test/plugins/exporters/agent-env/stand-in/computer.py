"""Serves one application of a bundle over loopback, as agent-env's computer does."""

import asyncio
import dataclasses
import importlib
import inspect
import json
import os
import secrets
import shutil
import signal
import subprocess
import sys
import threading
import time
import tomllib
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path


class Computer:
    def __init__(self, env_folder, installed):
        shutil.copytree(env_folder, installed)
        os.chdir(installed)
        sys.path.insert(0, str(installed))
        file, class_name = tomllib.loads(Path("env.toml").read_text())["module"].split(":")
        self.app = getattr(importlib.import_module(Path(file).stem), class_name)()
        self.hooks = {member.hook: member for _, member in inspect.getmembers(self.app) if hasattr(member, "hook")}
        self.name, self.token, self.serving = env_folder.name, secrets.token_hex(), True
        server = HTTPServer(("127.0.0.1", 0), Handler)
        server.computer = self
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.url = f"http://127.0.0.1:{server.server_port}"
        self.program = None

    def launch(self):
        command = [word.replace("/home/user", str(Path.home())) for word in self.app.declared["launch"].command]
        self.program = subprocess.Popen(command, process_group=0, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        deadline = time.monotonic() + 60
        while not self.hooks["ready"]():
            assert time.monotonic() < deadline, "the application never became ready"
            time.sleep(0.2)

    def stop(self):
        if self.program:
            os.killpg(self.program.pid, signal.SIGTERM)
            self.program.wait()
            self.program = None

    def call(self, method):
        if method == "data/get":
            return {"parts": [dataclasses.asdict(part) for part in self.hooks[method]()]}
        self.stop()
        asyncio.run(self.hooks[method]())
        self.launch()
        return {}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.server.computer.name
        self.reply({"name": name, "children_environments": [{"name": name, "url": f"/svc/{name}/agentenv"}]})

    def do_POST(self):
        computer = self.server.computer
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.headers["Authorization"] != f"Bearer {computer.token}":
            self.send_error(401)
        elif self.path != f"/svc/{computer.name}/agentenv" or not computer.serving:
            self.send_error(502)
        else:
            self.reply({"jsonrpc": "2.0", "id": request["id"], "result": computer.call(request["method"])})

    def reply(self, value):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(value, ensure_ascii=False).encode())

    def log_message(self, *_):
        pass
