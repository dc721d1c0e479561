"""A file in no format that has a view: its media type, a PNG's size, and its hash."""

from __future__ import annotations

import hashlib
import re

from ..elements import element
from ..model import ContentDecoder, Document, Element, Failure, Limits

_SIGNATURES = [
    ("application/pdf", 0, b"%PDF-"),
    ("application/postscript", 0, b"%!PS"),
    ("audio/flac", 0, b"fLaC"),
    ("audio/midi", 0, b"MThd"),
    ("audio/mpeg", 0, b"ID3"),
    ("audio/ogg", 0, b"OggS"),
    ("audio/wav", 8, b"WAVE"),
    ("application/x-ole-storage", 0, b"\xd0\xcf\x11\xe0"),
    ("image/gif", 0, b"GIF8"),
    ("image/jpeg", 0, b"\xff\xd8\xff"),
    ("image/png", 0, b"\x89PNG\r\n\x1a\n"),
    ("image/tiff", 0, b"II*\0"),
    ("image/tiff", 0, b"MM\0*"),
    ("image/webp", 8, b"WEBP"),
    ("video/mp4", 4, b"ftyp"),
]
_PDF_PAGE = re.compile(rb"/Type[ \r\n]{0,4}/Page(?![A-Za-z])")
_PNG_HEADER_BYTES = 24


def _accepts(document: Document) -> bool:
    if isinstance(document.result, Failure):
        return document.result.code == "binary"
    return document.data.startswith((b"%PDF-", b"%!PS"))


def _decode(document: Document, _: Limits) -> Element:
    data = document.data
    found = (media_type for media_type, offset, signature in _SIGNATURES if data.startswith(signature, offset))
    attributes = {"media_type": next(found, "application/octet-stream")}
    if attributes["media_type"] == "image/png" and len(data) >= _PNG_HEADER_BYTES:
        attributes["width"] = str(int.from_bytes(data[16:20]))
        attributes["height"] = str(int.from_bytes(data[20:24]))
    if attributes["media_type"] == "application/pdf" and (pages := len(_PDF_PAGE.findall(data))):
        attributes["pages"] = str(pages)
    return element("file", {**attributes, "sha256": hashlib.sha256(data).hexdigest()})


BINARY_DECODER = ContentDecoder("binary", _accepts, _decode)
