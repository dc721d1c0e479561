"""Lets Harbor's oracle, which runs in the agent's container, bring the solution to this desktop.

It takes a key that only solution/solve.sh holds. The desktop knows the key's hash, and nothing of the solution.
"""

import hashlib
import hmac
import os
import subprocess
import sys
import tempfile
from http.server import BaseHTTPRequestHandler, HTTPServer

PORT = 8001


class Door(BaseHTTPRequestHandler):
    timeout = 60

    def do_POST(self) -> None:
        given = hashlib.sha256(self.headers.get("Oracle-Key", "").encode()).hexdigest()
        if not hmac.compare_digest(given, os.environ["ORACLE_KEY_SHA256"]) or self.path not in ("/solve", "/replay"):
            return self.send_error(403)
        with tempfile.TemporaryDirectory() as folder:
            archive = self.rfile.read(int(self.headers["Content-Length"]))
            subprocess.run(["tar", "-x", "-m", "-C", folder], input=archive, check=True)
            done = subprocess.run([sys.executable, "desktop.py", self.path[1:], folder], capture_output=True)
        self.send_response(500 if done.returncode else 200)
        self.end_headers()
        self.wfile.write(done.stdout + done.stderr)


HTTPServer(("", PORT), Door).serve_forever()
