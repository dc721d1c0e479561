"""A zip archive's records. `zipfile` accepts other damage than yauzl does, and differently in each Python version."""

from __future__ import annotations

import struct
import zlib
from dataclasses import dataclass

from ..model import UnreadableError
from ..text_encodings import decode_as
from .failures import malformed

# Each record's signature, and the fields after it that are used.
_END = (b"PK\x05\x06", struct.Struct("<4xH4xH4xIH"))
_ZIP64_LOCATOR = (b"PK\x06\x07", struct.Struct("<8xQ4x"))
_ZIP64_END = (b"PK\x06\x06", struct.Struct("<16xI12xQ8xQ"))
_DIRECTORY_ENTRY = (b"PK\x01\x02", struct.Struct("<8xHH4xIIIHHH8xI"))
_LOCAL_HEADER = (b"PK\x03\x04", struct.Struct("<26xHH"))

_LONGEST_COMMENT = 0xFFFF
_IN_ZIP64_FIELD = 0xFFFFFFFF
_ZIP64_FIELD = 1
_ENCRYPTED, _STRONGLY_ENCRYPTED = 0x1, 0x40
_STORED, _DEFLATED = 0, 8


@dataclass(frozen=True)
class PackedEntry:
    raw_name: bytes
    flags: int
    method: int
    checksum: int
    size: int
    packed_size: int
    offset: int

    @property
    def name(self) -> str:
        """Many programs write UTF-8 names without the flag that says so, so the bytes decide."""
        return decode_as("utf-8", self.raw_name) or self.raw_name.decode("cp437")


def list_archive(data: bytes, limit: int) -> tuple[list[PackedEntry], int]:
    """The first `limit` entries of the central directory, and how many it holds."""
    count, position = _find_directory(data)
    packed: list[PackedEntry] = []
    while len(packed) < min(count, limit):
        (flags, method, checksum, packed_size, size, *lengths, offset), start = _record(
            data, position, _DIRECTORY_ENTRY
        )
        position = start + sum(lengths)
        if position > len(data) or flags & _STRONGLY_ENCRYPTED:
            raise malformed("zip", "its directory is cut short or encrypted")
        name_end = start + lengths[0]
        size, packed_size, offset = _widened([size, packed_size, offset], data[name_end : name_end + lengths[1]])
        packed.append(PackedEntry(data[start:name_end], flags, method, checksum, size, packed_size, offset))
    return packed, count


def unpack_entry(data: bytes, entry: PackedEntry) -> bytes:
    if entry.flags & _ENCRYPTED:
        raise UnreadableError("unsupported", "it is encrypted")
    if entry.method not in (_STORED, _DEFLATED):
        raise UnreadableError("unsupported", f"it is packed by method {entry.method}, not by deflate")
    (name_length, extra_length), name_start = _record(data, entry.offset, _LOCAL_HEADER)
    start = name_start + name_length + extra_length
    if start + entry.packed_size > len(data) or data[name_start : name_start + name_length] != entry.raw_name:
        raise malformed("zip", "the entry's header does not match the directory")
    packed = data[start : start + entry.packed_size]
    unpacked = packed if entry.method == _STORED else _inflate(packed, entry.size + 1)
    if len(unpacked) != entry.size or zlib.crc32(unpacked) != entry.checksum:
        raise malformed("zip", "the entry's size or checksum is wrong")
    return unpacked


def _inflate(packed: bytes, room: int) -> bytes:
    stream = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        unpacked = stream.decompress(packed, room)
    except zlib.error as error:
        raise malformed("zip", str(error)) from None
    if not stream.eof:
        raise malformed("zip", "the entry is not of the size that the archive states")
    return unpacked


def _record(data: bytes, position: int, kind: tuple[bytes, struct.Struct]) -> tuple[tuple[int, ...], int]:
    """The record's fields, and where it ends."""
    signature, layout = kind
    if not 0 <= position <= len(data) - layout.size or not data.startswith(signature, position):
        raise malformed("zip", "it is cut short, or a record is not where the archive states")
    return layout.unpack_from(data, position), position + layout.size


def _find_directory(data: bytes) -> tuple[int, int]:
    """The number of entries, and where the first stands."""
    last = len(data) - _END[1].size
    position = data.rfind(_END[0], max(0, last - _LONGEST_COMMENT), max(0, last + len(_END[0])))
    (disk, count, offset, comment_length), end = _record(data, position, _END)
    if end + comment_length != len(data):
        raise malformed("zip", "there are bytes missing or to spare at its end")
    locator = position - _ZIP64_LOCATOR[1].size
    if locator >= 0 and data.startswith(_ZIP64_LOCATOR[0], locator):
        (zip64_end,), _ = _record(data, locator, _ZIP64_LOCATOR)
        (disk, count, offset), _ = _record(data, zip64_end, _ZIP64_END)
    if disk != 0:
        raise malformed("zip", "it is one part of a split archive")
    return count, offset


def _widened(numbers: list[int], extra: bytes) -> list[int]:
    """Replaces the numbers that were too large for their place by those in the zip64 field."""
    wide = _extra_fields(extra).get(_ZIP64_FIELD)
    for index, number in enumerate(numbers):
        if wide is not None and number == _IN_ZIP64_FIELD:
            if len(wide) < 8:
                raise malformed("zip", "a zip64 field is cut short")
            numbers[index], wide = int.from_bytes(wide[:8], "little"), wide[8:]
    return numbers


def _extra_fields(extra: bytes) -> dict[int, bytes]:
    fields: dict[int, bytes] = {}
    position = 0
    while position + 4 <= len(extra):
        kind, length = struct.unpack_from("<HH", extra, position)
        position += 4 + length
        if position > len(extra):
            raise malformed("zip", "an extra field is cut short")
        fields.setdefault(kind, extra[position - length : position])
    return fields
