"""Desktop key files, read as GLib reads them: a value is raw, and keeps its trailing spaces."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, cast

from ..model import FormatReader, Json, Reading, ReadRequest
from ..text_encodings import decode_text
from .detection import format_by_name, opening
from .failures import malformed, past_limit
from .text_reader import count_lines, read_or_text

_UNINDENTED_LINE = re.compile(r"[^ \t\r\n][^\r\n]*")
_LIKELY_START = re.compile(r"[\[#;$A-Za-z]")
_SAMPLE_LINES = 1000
_VALUES_PER_LINE = 3


class KeyFileLine(NamedTuple):
    """`kind` is `group` (with `name`), `key` (with `name` and `value`), `comment` (in `value`) or `other`."""

    kind: str
    name: str = ""
    value: str = ""


def scan_key_file(text: str) -> Iterator[KeyFileLine]:
    """Says what each line that is not blank holds."""
    return (_classify(line[0]) for line in _UNINDENTED_LINE.finditer(text))


def _classify(line: str) -> KeyFileLine:
    if line[0] in "#;":
        return KeyFileLine("comment", "", line)
    if line[0] == "[":
        header = line.rstrip(" \t")
        return KeyFileLine("group", header[1:-1]) if header.endswith("]") else KeyFileLine("other")
    key, equals, value = line.partition("=")
    return KeyFileLine("key", key.rstrip(" \t"), value.lstrip(" \t")) if key and equals else KeyFileLine("other")


def _accepts(name: str, data: bytes) -> bool:
    named = format_by_name(name)
    if named == "text" or not _LIKELY_START.match(opening(data)):
        return False
    kinds = {line.kind for line in islice(scan_key_file(decode_text(data) or ""), _SAMPLE_LINES)}
    return "other" not in kinds and "group" in kinds and ("key" in kinds or named == "keyfile")


def _read_groups(request: ReadRequest) -> Reading:
    text = decode_text(request.data) or ""
    lines = count_lines(text)
    if lines > request.limits["elements"]:
        raise past_limit("elements", request.limits["elements"])
    request.spend(_VALUES_PER_LINE * lines)
    groups: dict[str, dict[str, str]] = {}
    group = ""
    for kind, name, value in scan_key_file(text):
        if kind == "other":
            raise malformed("as a key file", "a line is neither a header, a key nor a comment")
        if kind == "group":
            group = name
            groups.setdefault(group, {})
        elif kind == "key":
            groups.setdefault(group, {})[name] = value
    return Reading("keyfile", "groups", cast(Json, {"groups": groups}), text)


KEYFILE_READER = FormatReader("keyfile", _accepts, lambda request: read_or_text(request, lambda: _read_groups(request)))
