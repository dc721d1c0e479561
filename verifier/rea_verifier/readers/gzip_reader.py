"""A gzip file reads as the document inside it."""

from __future__ import annotations

import re
import zlib

from ..model import Failure, FormatReader, Reading, ReadRequest
from .failures import malformed, past_limit, refuse_inside

_GZIP_WRAPPER = 16 + zlib.MAX_WBITS
# zlib copies the input left after a member, so a file of many members must be fed in small steps.
_STEP = 4096


def _unpack(data: bytes, limit: int) -> bytes:
    """Like Node's zlib, and unlike the gzip module, it reads no member after zero padding."""
    unpacked = bytearray()
    position = 0
    while position < len(data) and data[position] != 0:
        member = zlib.decompressobj(_GZIP_WRAPPER)
        while not member.eof:
            step = data[position : position + _STEP]
            if not step:
                raise malformed("gzip", "unexpected end of file")
            unpacked += member.decompress(step)
            position += len(step) - len(member.unused_data)
            if len(unpacked) > limit:
                raise past_limit("file_bytes", limit)
    return bytes(unpacked)


def _read(request: ReadRequest) -> Reading | Failure:
    refuse_inside(request.within, ["zip", "gzip"], "a gzip file")
    inner_name = re.sub(r"(?ai)\.svgz\Z", ".svg", re.sub(r"(?ai)\.gz\Z", "", request.name))
    try:
        unpacked = _unpack(request.data, request.limits["file_bytes"])
    except zlib.error as error:
        raise malformed("gzip", str(error)) from None
    return request.read_inner(inner_name, unpacked)


GZIP_READER = FormatReader("gzip", lambda _name, data: data.startswith(b"\x1f\x8b"), _read)
