"""A stand-in for the server in OSWorld's virtual machine, which its package lacks."""

import email
import io
import json
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qs

from PIL import Image
from Xlib import X, display, protocol

# The guest's `python` has pyautogui.
PYTHON = [sys.executable, "-B", "-c"]
PACKAGES = f"import sys; sys.path.append({str(Path(Image.__file__).parents[1])!r}); "


def execute(command):
    command = [*PYTHON, PACKAGES + command[2]] if command[:2] == ["python", "-c"] else command
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    return json.dumps({"output": done.stdout, "error": done.stderr, "returncode": done.returncode}).encode()


def activate(window_class):
    screen = display.Display()
    root = screen.screen().root
    for number in root.get_full_property(screen.intern_atom("_NET_CLIENT_LIST"), X.AnyPropertyType).value:
        window = screen.create_resource_object("window", number)
        if window_class.lower() in ".".join(window.get_wm_class()).lower():
            kind = screen.intern_atom("_NET_ACTIVE_WINDOW")
            message = protocol.event.ClientMessage(window=window, client_type=kind, data=(32, [2, 0, 0, 0, 0]))
            root.send_event(message, X.SubstructureRedirectMask)
    screen.sync()
    return b""


def upload(content_type, body):
    parts = email.message_from_bytes(f"Content-Type: {content_type}\r\n\r\n".encode() + body).get_payload()
    path, data = (part.get_payload(decode=True) for part in parts)
    Path(path.decode()).parent.mkdir(parents=True, exist_ok=True)
    Path(path.decode()).write_bytes(data)
    return b""


class Guest(BaseHTTPRequestHandler):
    def do_GET(self):
        blank = io.BytesIO()
        Image.new("RGB", (1, 1)).save(blank, "PNG")
        self.answer(blank.getvalue())

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        match self.path.removeprefix("/setup"):
            case "/execute":
                self.answer(execute(json.loads(body)["command"]))
            case "/activate_window":
                self.answer(activate(json.loads(body)["window_name"]))
            case "/upload":
                self.answer(upload(self.headers["Content-Type"], body))
            case "/file" if (file := Path(parse_qs(body.decode())["file_path"][0])).exists():
                self.answer(file.read_bytes())
            case _:
                self.send_error(404)

    def answer(self, body):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(body)


HTTPServer(("127.0.0.1", 5000), Guest).serve_forever()
