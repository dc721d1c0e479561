"""Reads the samples given as JSON on standard input, and prints what the verifier's readers make of each."""

import base64
import dataclasses
import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "verifier"))

from rea_verifier.read_bytes import read_bytes

for sample in json.load(sys.stdin.buffer):
    companions = {suffix: base64.b64decode(data) for suffix, data in sample["companions"].items()}
    result = read_bytes(sample["name"], base64.b64decode(sample["bytes"]), sample["limits"], companions)
    fields = {field.name: getattr(result, field.name) for field in dataclasses.fields(result)}
    print(json.dumps(fields, allow_nan=False))
