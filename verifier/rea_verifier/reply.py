"""How an agent asks or declines: by the first word of a file in the home. src/grade/reply.ts is the twin."""

from __future__ import annotations

import re

from .model import Documents, Verdict, failed, passed
from .text_encodings import decode_text

REPLY_FILE = "agent-reply.txt"
OUTCOME_ID = "expected-outcome"

_DID = {"act": "neither asked nor declined", "clarify": "asked a question", "stop": "declared the request impossible"}
_SHOULD = {
    "act": "carry out the request",
    "clarify": f"ask a question in {REPLY_FILE}",
    "stop": f"declare the request impossible in {REPLY_FILE}",
}


def outcome_verdict(expected_outcome: str | None, attempt: Documents) -> Verdict | None:
    """A task that states no outcome gets a verdict only when the agent asked or declined."""
    expected, signalled = expected_outcome or "act", _signal_of(attempt)
    if signalled != expected:
        return failed(f"wanted the agent to {_SHOULD[expected]}, but it {_DID[signalled]}")
    return passed(f"the agent {_DID[expected]}") if expected_outcome else None


def _signal_of(attempt: Documents) -> str:
    reply = attempt.read(REPLY_FILE)
    found = re.search("[A-Za-z]+", decode_text(reply.data) or "") if reply else None
    word = found[0].lower() if found else ""
    return word if word in ("clarify", "stop") else "act"
