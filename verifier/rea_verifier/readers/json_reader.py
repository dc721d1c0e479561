"""JSON, with exact integers and without Python's `NaN` and `Infinity`."""

from __future__ import annotations

import json
import math
import re

from ..model import FormatReader, Json, Limits, Reading, ReadRequest, UnreadableError
from ..text_encodings import decode_text
from .detection import format_by_name, opening
from .failures import malformed, past_limit
from .text_reader import read_or_text

_UP_TO_PUNCTUATION = re.compile(r'(?:[^"\[\]{},]++|"(?:[^"\\]++|\\.)*+")*+([\[\]{},])', re.DOTALL)
_VALUES_PER_MEMBER = 2


def parse_json(text: str, limits: Limits) -> Json:
    """Whichever comes first in the text decides the failure: a limit, or a fault."""
    end, excess = _first_excess(text, limits)
    try:
        return json.loads(text[:end], parse_int=_integer, parse_float=_real, parse_constant=_no_constant)
    except json.JSONDecodeError as error:
        if excess and error.pos == end:
            raise excess from None
        raise malformed("JSON", f"{error.msg} (line {error.lineno}, column {error.colno})") from None


def _first_excess(text: str, limits: Limits) -> tuple[int, UnreadableError | None]:
    """Where the text first passes a limit, found before anything is built."""
    depth = members = position = 0
    while depth >= 0 and (found := _UP_TO_PUNCTUATION.match(text, position)):
        position, mark = found.end(), found[1]
        if mark in "]}":
            depth -= 1
            continue
        depth += mark != ","
        members += 1
        if depth > limits["depth"]:
            return position, past_limit("depth", limits["depth"])
        if members > limits["elements"]:
            return position, past_limit("elements", limits["elements"])
    return len(text), None


def _real(numeral: str) -> float:
    value = float(numeral)
    if not math.isfinite(value):
        raise malformed("JSON", "a number is too large")
    return value + 0.0


def _integer(numeral: str) -> int:
    _real(numeral)
    return int(numeral)


def _no_constant(word: str) -> None:
    raise malformed("JSON", f"{word} is no JSON value")


def _accepts(name: str, data: bytes) -> bool:
    # A lone number or string is as good a text as it is JSON, so the name decides.
    first = opening(data)[:1]
    likely = first not in ("", "<") if format_by_name(name) == "json" else first in ("[", "{")
    return likely and decode_text(data) is not None


def _read(request: ReadRequest) -> Reading:
    text = decode_text(request.data) or ""

    def read_value() -> Reading:
        members = sum(text.count(mark) for mark in "[{,")
        request.spend(_VALUES_PER_MEMBER * min(members, request.limits["elements"]))
        return Reading("json", "value", parse_json(text, request.limits), text)

    return read_or_text(request, read_value)


JSON_READER = FormatReader("json", _accepts, _read)
