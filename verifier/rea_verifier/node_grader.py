"""Runs the bundled evaluator. They talk in lines of JSON, which src/grade/bundled/messages.ts describes."""

from __future__ import annotations

import base64
import json
import os
import subprocess
from collections.abc import Iterable
from typing import IO, TypedDict

from .embedded import Grade, NoVerdictError
from .homes import Home
from .model import Failure, Json, Limits

_REMEDY = "Install Node 18 or later (on Debian and Ubuntu: apt-get install nodejs), or set REA_NODE to its path."
_LAUNCHER = """
const send = (line) => process.stdout.write(line + '\\n');
const stop = (code, message) =>
  process.stdout.write(JSON.stringify({ error: { code, message } }) + '\\n', process.exit);
console.log = console.info = console.error;
(async () => {
  if (parseInt(process.versions.node) < 18) return stop('node_missing', `This is Node ${process.versions.node}.`);
  const lines = require('readline').createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const receive = async () => (await lines.next()).value;
  const program = JSON.parse(await receive());
  const module = { exports: {} };
  const source = require('zlib').brotliDecompressSync(Buffer.from(program.evaluator, 'base64')).toString();
  require('vm').compileFunction(source, ['module', 'require'], { filename: 'rea' })(module, require);
  await module.exports.serve(program, { send, receive }, (url) => import(url));
})().catch((error) => (error.exitStatus ? stop(error.code, error.message) : stop('internal_error', error.stack)));
"""
# Graders share a host, and V8's helper threads would cost each a quarter more processor time.
_ARGUMENTS = ["--single-threaded", "-e", _LAUNCHER]


class _ReadQuestion(TypedDict):
    name: str
    bytes: str
    companions: dict[str, str]
    within: list[str]


def grade_in_node(program: Json, limits: Limits, homes: Iterable[Home]) -> list[Grade]:
    command = os.environ.get("REA_NODE") or "node"
    # Loading certificates would triple the time that Node takes to start.
    variables = {name: value for name, value in os.environ.items() if name != "NODE_EXTRA_CA_CERTS"}
    try:
        node = subprocess.Popen([command, *_ARGUMENTS], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=variables)
    except OSError as error:
        message = f"This task is graded by Node, and {command} could not be started: {error.strerror}. {_REMEDY}"
        raise NoVerdictError("node_missing", message) from None
    assert node.stdin and node.stdout
    try:
        _send(node.stdin, program)
        return [_grade(node, home, limits) for home in homes]
    finally:
        node.kill()
        node.communicate()


def _send(pipe: IO[bytes], message: object) -> None:
    try:
        pipe.write(json.dumps(message, check_circular=False, separators=(",", ":")).encode())
        pipe.write(b"\n")
        pipe.flush()
    except BrokenPipeError:
        pass  # Its answer, or the lack of one, says why.


def _grade(node: subprocess.Popen[bytes], home: Home, limits: Limits) -> Grade:
    assert node.stdin and node.stdout
    _send(node.stdin, home.request())
    while (line := node.stdout.readline()).startswith(b'{"'):
        answer = json.loads(line)
        if "grade" in answer:
            return answer["grade"]
        if error := answer.get("error"):
            remedy = f" {_REMEDY}" if error["code"] == "node_missing" else ""
            raise NoVerdictError(error["code"], error["message"] + remedy)
        _send(node.stdin, _read(answer["read"], limits))
    ending = "answered with something else" if line else f"ended with status {node.wait()}"
    raise NoVerdictError(
        "node_failed", f"Node {ending} before it gave a verdict. If memory ran out, give it more. {_REMEDY}"
    )


def _read(question: _ReadQuestion, limits: Limits) -> dict[str, Json]:
    """A database's view. Node's library for SQLite is native, and so can't be carried."""
    from .read_bytes import read_bytes

    companions = {suffix: base64.b64decode(data) for suffix, data in question["companions"].items()}
    result = read_bytes(question["name"], base64.b64decode(question["bytes"]), limits, companions, question["within"])
    if isinstance(result, Failure):
        return {"format": result.format, "error": {"code": result.code, "cause": result.cause}}
    return {"format": result.format, "shape": result.shape, "view": result.view, "schema": result.schema}
