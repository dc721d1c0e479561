"""Writes out the entities that a document declares, so that expat reads it as if it had no DOCTYPE."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..model import UnreadableError

_MAX_EXPANSION = 4_000_000
_MAX_NESTING = 32
_BYTES_PER_VALUE = 16
_PREDEFINED = {"lt", "gt", "amp", "quot", "apos"}
_CHARACTER_REFERENCE = re.compile(r"&#(?:0*([0-9]{1,7})|x0*([0-9A-Fa-f]{1,6}));")
_LITERAL_TEXT_OR_REFERENCE = re.compile(
    r"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)|<\?.*?(?:\?>|\Z)|&([^ \t\n&;<#]+);", re.DOTALL
)


def expand_entities(text: str, declared: dict[str, str], spend: Callable[[int], None]) -> str:
    expansions: dict[str, str] = {}
    room = _MAX_EXPANSION

    def expand(source: str, nesting: int) -> str:
        if nesting > _MAX_NESTING:
            raise _past_cap(f"nest deeper than the limit of {_MAX_NESTING} levels")
        return _LITERAL_TEXT_OR_REFERENCE.sub(lambda found: replace(found, nesting), source)

    def replace(found: re.Match[str], nesting: int) -> str:
        nonlocal room
        name = found[1]
        spend(1)
        if name not in declared or name in _PREDEFINED:
            return found[0]
        if name not in expansions:
            expansions[name] = expand(_replacement_text(declared[name]), nesting + 1)
        size = len(expansions[name].encode())
        room -= size + 1
        if room < 0:
            raise _past_cap(f"expand past the limit of {_MAX_EXPANSION} bytes")
        spend(size // _BYTES_PER_VALUE)
        return expansions[name]

    return expand(text, 0)


def _replacement_text(value: str) -> str:
    """An entity without markup may stand in an attribute, where its quotes must not end the value."""
    text = _CHARACTER_REFERENCE.sub(_referenced_character, value)
    return text if "<" in text else text.replace('"', "&quot;").replace("'", "&apos;")


def _referenced_character(reference: re.Match[str]) -> str:
    """What XML forbids stays a reference, for the parser to refuse."""
    code = int(reference[1]) if reference[1] else int(reference[2], 16)
    allowed = code in (0x9, 0xA) or 0x20 <= code < 0xD800 or 0xE000 <= code < 0xFFFE or 0x10000 <= code <= 0x10FFFF
    return chr(code) if allowed else reference[0]


def _past_cap(problem: str) -> UnreadableError:
    return UnreadableError("entity_expansion", f"its entities {problem}")
