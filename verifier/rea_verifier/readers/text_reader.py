"""Plain text, which is also what a file is when it only opens like another format."""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

from ..model import FormatReader, Json, Reading, ReadRequest, UnreadableError
from ..text_encodings import decode_text
from .detection import format_by_name


def with_line_feeds(text: str) -> str:
    """LF, CRLF and CR end a line. `splitlines` would also split on a form feed and others."""
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def count_lines(text: str) -> int:
    return with_line_feeds(text).count("\n") + (text[-1:] not in ("", "\n", "\r"))


def read_or_text(request: ReadRequest, read: Callable[[], Reading], declares_itself: bool = False) -> Reading:
    """The failure stands if the name promises that format, or if the content does and the name is not a text's."""
    try:
        return read()
    except UnreadableError as error:
        named = format_by_name(request.name)
        promised = named in ("json", "xml") or declares_itself or error.code != "malformed"
        text = decode_text(request.data) if named == "text" or not promised else None
        if text is None:
            raise
    return _text_reading(text, request)


def _text_reading(text: str, request: ReadRequest) -> Reading:
    count = count_lines(text)
    kept = min(count, request.limits["lines"])
    request.spend(kept)
    lines = with_line_feeds(text).split("\n", kept)
    del lines[kept:]
    return Reading("text", "lines", cast(Json, {"lines": lines, "line_count": count, "truncated": count > kept}), text)


TEXT_READER = FormatReader(
    "text",
    lambda _name, data: decode_text(data) is not None,
    lambda request: _text_reading(decode_text(request.data) or "", request),
)
