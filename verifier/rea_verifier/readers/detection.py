"""What a file's name and first characters say about its format."""

from __future__ import annotations

from ..text_encodings import split_mark

_EXTENSIONS = {
    "json": "json geojson ipynb",
    "xml": "xml svg rels xhtml fodt fods fodp fodg",
    "keyfile": "ini conf cfg desktop",
    "text": "txt text md markdown rst log csv tsv dxf html htm toml yaml yml",
}
_FORMATS = {f".{extension}": name for name, listed in _EXTENSIONS.items() for extension in listed.split()}
_OPENING_BYTES = 4096


def format_by_name(name: str) -> str | None:
    extension = name[name.rfind(".") :]
    return _FORMATS.get(extension.lower()) if extension.isascii() else None


def opening(data: bytes) -> str:
    """The start of a file without its mark and leading whitespace. Only its ASCII characters are right."""
    marked, body = split_mark(data[:_OPENING_BYTES])
    head = body.decode("latin-1")
    return (head.replace("\0", "") if marked in ("utf-16le", "utf-16be") else head).lstrip(" \t\r\n")
