"""Values as Gnumeric writes them."""

from __future__ import annotations

import re

from ..spreadsheet.formula import canonical_formula

_COLOUR = re.compile(r"([0-9A-F]{1,4}):([0-9A-F]{1,4}):([0-9A-F]{1,4})")
_ESCAPE_OR_QUOTE = re.compile(r"""\\.|["']""", re.DOTALL)


def is_on(value: str | None) -> bool:
    return value in ("1", "true", "TRUE")


def enum_word(value: str | None, prefix: str) -> str:
    """`GNM_HALIGN_CENTER` after its `prefix` is `center`."""
    return re.sub("[A-Z]", lambda letter: letter[0].lower(), (value or "").replace(prefix, "", 1))


def colour_of(written: str | None) -> str | None:
    """`DDDD:E8E8:0` is `#dde800`."""
    found = _COLOUR.match(written or "")
    return "#" + "".join(channel.zfill(4)[:2].lower() for channel in found.groups()) if found else None


def gnumeric_formula(written: str, own_sheet: str | None = None) -> str:
    """Gnumeric escapes a quote in a text or a sheet's name with a backslash, where the others double it."""
    quote = ""

    def doubled(found: re.Match[str]) -> str:
        nonlocal quote
        token = found[0]
        if len(token) > 1:
            return quote * 2 if token[1] == quote else token[1]
        if quote in ("", token):
            quote = "" if quote else token
        return token

    return canonical_formula(_ESCAPE_OR_QUOTE.sub(doubled, written), own_sheet)
