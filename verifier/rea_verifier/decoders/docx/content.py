"""An element's children, without its properties and marks, and with wrappers opened."""

from __future__ import annotations

import re

from ...model import Element
from ..ooxml_drawing import chosen_children

_WRAPPERS = ("w:sdt", "w:sdtContent", "w:customXml", "w:smartTag")
_NOISE = re.compile(r"w:(?:\w+Pr|tblPrEx|proofErr|(?:perm|\w+Range|bookmark)(?:Start|End))", re.ASCII)


def content_of(parent: Element | None) -> list[Element]:
    content: list[Element] = []
    for member in chosen_children(parent):
        if member["name"] in _WRAPPERS:
            content += content_of(member)
        elif not _NOISE.fullmatch(member["name"]):
            content.append(member)
    return content
