"""The table of encodings, which mirrors src/toolkit/text/encodings.ts."""

from __future__ import annotations

import codecs
from typing import cast

ENCODING_LABELS = {
    "utf-8": "utf-8",
    "utf8": "utf-8",
    "us-ascii": "utf-8",
    "ascii": "utf-8",
    "iso-8859-1": "iso-8859-1",
    "iso8859-1": "iso-8859-1",
    "latin1": "iso-8859-1",
    "latin-1": "iso-8859-1",
    "windows-1252": "windows-1252",
    "cp1252": "windows-1252",
}

_MARKS = {"utf-8": codecs.BOM_UTF8, "utf-16le": codecs.BOM_UTF16_LE, "utf-16be": codecs.BOM_UTF16_BE}
# Python's own codec refuses the five unassigned bytes, which here stand for themselves.
_WINDOWS_1252 = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))
_CONTROL_BYTES = [*range(0x00, 0x09), *range(0x0E, 0x1A), *range(0x1C, 0x20)]


def split_mark(data: bytes) -> tuple[str | None, bytes]:
    """The encoding that a byte-order mark names, if there is one, and the bytes after it."""
    for encoding, mark in _MARKS.items():
        if data.startswith(mark):
            return encoding, data[len(mark) :]
    return None, data


def decode_as(encoding: str, data: bytes) -> str | None:
    if encoding == "windows-1252":
        # A string is the quickest kind of table, though the type stubs leave it out.
        return codecs.charmap_decode(data, "strict", cast("dict[int, int]", _WINDOWS_1252))[0]
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def decode_text(data: bytes) -> str | None:
    """Decodes by the mark, else as UTF-8, else as Windows-1252. None when the bytes are no text."""
    marked, body = split_mark(data)
    text = decode_as(marked or "utf-8", body)
    if text is not None:
        return None if "\0" in text else text
    if marked or any(byte in body for byte in _CONTROL_BYTES):
        return None
    return decode_as("windows-1252", body)
