"""Runs the vectors given as JSON on standard input, and prints what the Python verifier makes of each."""

import base64
import json
import sys
import traceback
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "verifier"))

from rea_verifier.grader import Grader
from rea_verifier.home_documents import HomeDocuments
from rea_verifier.homes import MemoryHome
from rea_verifier.model import Failure


def shown(result, field):
    return {"error": result.code} if isinstance(result, Failure) else getattr(result, field)


def answer(request):
    data = request["data"]
    home = MemoryHome({path: base64.b64decode(encoded) for path, encoded in request["files"].items()})
    documents = HomeDocuments(home, data["limits"])
    try:
        return {
            "results": Grader(data).grade(home)["results"],
            "views": {path: shown(documents.read(path).result, "view") for path in request["views"]},
        }
    except Exception:
        return {"crash": traceback.format_exc()}


print(json.dumps([answer(request) for request in json.load(sys.stdin)]))
