"""The XML declaration and the DOCTYPE, which neither evaluator leaves to its parser."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from ..model import Json
from .failures import malformed

_S = r"[ \t\n]"
_LITERAL = r"""(?:"[^"]*"|'[^']*')"""
_WORD = r"""[^ \t\n<>\[\]"'%&;]+"""


def _pseudo_attribute(name: str, value: str) -> str:
    return f"""{_S}+{name}{_S}*={_S}*(?:"{value}"|'{value}')"""


_DECLARATION = re.compile(
    rf"<\?xml{_pseudo_attribute('version', '[0-9.]+')}(?:{_pseudo_attribute('encoding', '[-.0-9A-Za-z_]+')})?"
    rf"(?:{_pseudo_attribute('standalone', '(?:yes|no)')})?{_S}*\?>"
)
_IGNORED = rf"{_S}+|<!--.*?-->|<\?.*?\?>"
_DOCTYPE = re.compile(
    rf"(?:{_IGNORED})*+<!DOCTYPE{_S}+({_WORD})(?:{_S}+(?:SYSTEM|PUBLIC{_S}+({_LITERAL})){_S}+({_LITERAL}))?{_S}*(\[)?",
    re.DOTALL,
)
_IN_SUBSET = re.compile(
    rf"{_IGNORED}|<!ENTITY{_S}+({_WORD}){_S}+({_LITERAL}){_S}*>|%{_WORD};|"
    rf"""<!(?:ENTITY|ELEMENT|ATTLIST|NOTATION){_S}[^<>"']*(?:{_LITERAL}[^<>"']*){{0,1000}}>""",
    re.DOTALL,
)
_SUBSET_END = re.compile(rf"\]{_S}*>")
_DOCTYPE_END = re.compile(">")
_LONGEST_PROLOG = 1_000_000


@dataclass(frozen=True)
class Prolog:
    end: int
    doctype: Json = None
    entities: dict[str, str] = field(default_factory=dict)


def read_prolog(document: str) -> Prolog:
    text = document[:_LONGEST_PROLOG]
    declaration = _DECLARATION.match(text)
    position = declaration.end() if declaration else 0
    head = _DOCTYPE.match(text, position)
    if not head:
        return Prolog(position)
    name, public_id, system_id, subset = head.groups()
    position = head.end()
    entities: dict[str, str] = {}
    while subset and (part := _IN_SUBSET.match(text, position)):
        position = part.end()
        if part[1]:
            entities.setdefault(part[1], part[2][1:-1])
    end = (_SUBSET_END if subset else _DOCTYPE_END).match(text, position)
    if not end:
        raise malformed("XML", "the DOCTYPE is broken")
    doctype = {"name": name, "public_id": public_id and public_id[1:-1], "system_id": system_id and system_id[1:-1]}
    return Prolog(end.end(), doctype, entities)
