"""One spelling for the format codes that show a number alike."""

from __future__ import annotations

import re
from functools import cache

_TOKEN = re.compile(r'"[^"]*"?|[\\_*].|\[[^\]]*\]?|[Gg]eneral|GENERAL|[Aa][Mm]/[Pp][Mm]|.', re.DOTALL)
_CODE = re.compile(r"[0-9A-Za-z#?@%.,;/\[*]")
_NEEDS_QUOTES = re.compile(r"[0-9A-Za-z#?@;*_\[\\]")
_CAPITAL = re.compile(r"[A-DF-Z]|E(?!\Z)")
_NOT_CODES = re.compile(r'"[^"]*"?|\[(?![hms]+\])[^\]]*\]?|general')
_GENERAL = ("", "general", '"TRUE";"TRUE";"FALSE"')


@cache
def canonical_number_format(code: str) -> str | None:
    """The General format has none."""
    written: list[str] = []
    literal = ""
    for token in [*_TOKEN.findall(code), ";"]:
        text = _literal_of(token)
        if text is None:
            written.append(f'"{literal}"' if _NEEDS_QUOTES.search(literal) else literal)
            written.append(_CAPITAL.sub(lambda letter: letter[0].lower(), token))
        literal = "" if text is None else literal + text
    sections = "".join(written[:-1]).removesuffix(";@").split(";")
    if len(sections) == 2 and sections[1] == f"-{sections[0]}":
        sections.pop()
    canonical = ";".join(sections)
    return None if canonical in _GENERAL else canonical


def _literal_of(token: str) -> str | None:
    if token[0] == '"':
        return token.replace('"', "")
    if token[0] == "\\":
        return token[1:]
    if token[0] == "_":
        return " "
    if token.startswith("[$"):
        return re.split(r"[-\]]", token[2:])[0]
    return None if _CODE.match(token) else token


@cache
def temporal_type(number_format: str) -> str | None:
    """Whether a canonical format shows a `date`, or only a `time`."""
    codes = _NOT_CODES.sub("", number_format)
    if "d" in codes or "y" in codes:
        return "date"
    if "h" in codes or "s" in codes:
        return "time"
    return "date" if "m" in codes else None
