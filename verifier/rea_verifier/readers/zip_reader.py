"""A zip archive, whose entries the other readers read."""

from __future__ import annotations

import hashlib
import re

from ..model import Failure, FormatReader, Json, Reading, ReadRequest, UnreadableError
from .failures import past_limit, refuse_inside
from .zip_archive import PackedEntry, list_archive, unpack_entry

_MAX_ENTRIES = 20_000
_VALUES_PER_ENTRY = 10
_WIDE_BYTES_PER_VALUE = 25
# How XML and JSON spell a character past U+FFFF.
_WIDE_SPELLINGS = [re.compile(rb"&#x?0*[1-9a-fA-F][0-9a-fA-F]{4}"), re.compile(rb"\\u[dD][89abAB]")]
_LEAST_WIDE_TEXT = 1 << 20


def _read(request: ReadRequest) -> Reading:
    limits = request.limits
    refuse_inside(request.within, ["zip"], "an archive")
    packed, count = list_archive(request.data, min(limits["elements"], _MAX_ENTRIES))
    total = sum(max(entry.size, entry.packed_size) for entry in packed if entry.size <= limits["file_bytes"])
    if total > limits["archive_bytes"]:
        raise past_limit("archive_bytes", limits["archive_bytes"])
    entries = [_read_entry(entry, request) for entry in sorted(packed, key=lambda entry: entry.name)]
    return Reading("zip", "entries", {"entries": entries, "entry_count": count, "truncated": count > len(packed)})


def _read_entry(packed: PackedEntry, request: ReadRequest) -> Json:
    digest = None
    try:
        if packed.size > request.limits["file_bytes"]:
            raise past_limit("file_bytes", request.limits["file_bytes"])
        data = unpack_entry(request.data, packed)
        digest = hashlib.sha256(data).hexdigest()
        request.spend(_VALUES_PER_ENTRY + (len(data) // _WIDE_BYTES_PER_VALUE if _is_wide_text(data) else 0))
        result = request.read_inner(packed.name, data)
    except UnreadableError as error:
        result = Failure(error.code, error.cause)
    listed: dict[str, Json] = {"name": packed.name, "size": packed.size, "sha256": digest, "format": result.format}
    if isinstance(result, Failure):
        return {**listed, "shape": None, "view": None, "view_error": {"code": result.code, "cause": result.cause}}
    return {**listed, "shape": result.shape, "view": result.view, "view_error": None}


def _is_wide_text(data: bytes) -> bool:
    """One emoji makes Python hold each character of a text in four bytes, so such a text counts against the budget."""
    if len(data) < _LEAST_WIDE_TEXT or 0 in data:
        return False
    return any(first in data for first in range(0xF0, 0xF5)) or any(one.search(data) for one in _WIDE_SPELLINGS)


ZIP_READER = FormatReader("zip", lambda _name, data: data.startswith((b"PK\x03\x04", b"PK\x05\x06")), _read)
