"""A DXF file's records, and the escapes in their text."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field

from ..elements import normalize_space
from ..model import UnreadableError
from ..numerals import format_number, parse_decimal, round_to

Point = tuple[float, float]

_CODE = re.compile(r"[ \t]*(-?[0-9]{1,4})[ \t]*")
_COMMENT = 999
_LARGEST = 1e15
_SYMBOLS = {"c": "⌀", "d": "°", "p": "±", "%": "%"}
_CHARACTER = re.compile(r"\\[Uu]\+([0-9A-Fa-f]{4})|%%([CDPcdp%])")
_MARKUP = re.compile(r"\\(P)|\\([\\{}~])|\\S([^;\\]*);|\\[ACFHQTWcfp][^;\\]*;|\\[LlOoKk]|[{}]")


@dataclass
class DxfRecord:
    """The groups from one code 0 to the next: an entity, a layer, or the start of a section."""

    type: str
    groups: list[tuple[int, str]] = field(default_factory=lambda: [])

    def text(self, code: int, fallback: str = "") -> str:
        for held, value in self.groups:
            if held == code:
                return normalize_space(value) or fallback
        return fallback

    def number(self, code: int, fallback: float = 0.0) -> float:
        value = parse_decimal(self.text(code))
        return value if value is not None and abs(value) < _LARGEST else fallback

    def point(self, code: int) -> Point:
        return self.number(code), self.number(code + 10)

    def has_flag(self, code: int, bit: int) -> bool:
        return math.floor(abs(self.number(code)) / bit) % 2 == 1

    def choice(self, code: int, names: list[str], fallback: str) -> str:
        """The name that this group's number stands for."""
        return nth(names, self.number(code), fallback)

    def split(self, code: int) -> list[DxfRecord]:
        """The parts that each start with this code, such as a polyline's vertices."""
        parts: list[DxfRecord] = []
        for group in self.groups:
            if group[0] == code:
                parts.append(DxfRecord(self.type))
            if parts:
                parts[-1].groups.append(group)
        return parts


def nth(names: list[str], index: float, fallback: str) -> str:
    return names[int(index)] if index in range(len(names)) else fallback


def written(value: float) -> str:
    return format_number(round_to(value, 4))


def opens_as_dxf(lines: list[str]) -> bool:
    index = 0
    while index < len(lines) and normalize_space(lines[index]) == str(_COMMENT):
        index += 2
    return [normalize_space(line) for line in lines[index : index + 3]] == ["0", "SECTION", "2"]


def read_records(lines: list[str]) -> list[DxfRecord]:
    records: list[DxfRecord] = []
    for index in range(0, len(lines) - 1, 2):
        match = _CODE.fullmatch(lines[index])
        if not match:
            raise UnreadableError("malformed", f"it is not valid DXF: line {index + 1} should hold a group code")
        code, value = int(match[1]), lines[index + 1]
        if code == 0:
            if normalize_space(value) == "EOF":
                return records
            records.append(DxfRecord(normalize_space(value)))
        elif code != _COMMENT and records:
            records[-1].groups.append((code, value))
    raise UnreadableError("malformed", "it is not valid DXF: it ends before its EOF, so it was cut short")


def decode_characters(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        if not match[1]:
            return _SYMBOLS[match[2].lower()]
        code = int(match[1], 16)
        return match[0] if 0xD800 <= code <= 0xDFFF else chr(code)

    return _CHARACTER.sub(character, text).replace("∅", "⌀")


def decode_markup(text: str) -> str:
    """What a multi-line text reads as, without its formatting codes."""
    plain = _MARKUP.sub(
        lambda match: "\n" if match[1] else " " if match[2] == "~" else match[2] or match[3] or "", text
    )
    return "\n".join(normalize_space(line) for line in decode_characters(plain).split("\n"))
