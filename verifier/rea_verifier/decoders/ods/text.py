"""The text of paragraphs."""

from __future__ import annotations

from typing import NamedTuple

from ...elements import child_elements
from ...model import Element
from ...written_children import written_children
from ..office_measures import integer
from ..spreadsheet.budget import Budget

# The fields are a page header's, whose saved text is only a sample.
_STANDS_FOR = {
    "text:tab": "\t",
    "text:line-break": "\n",
    "text:page-number": "&P",
    "text:page-count": "&N",
    "text:sheet-name": "&A",
    "text:date": "&D",
    "text:time": "&T",
    "text:title": "&F",
    "text:file-name": "&F",
}


class Piece(NamedTuple):
    text: str
    span: str
    link: str


def pieces_of(holder: Element, budget: Budget) -> list[Piece]:
    """The text of the paragraphs in `holder`, with a line break between them."""
    pieces: list[Piece] = []

    def collect(parent: Element, span: str, link: str) -> None:
        for child in written_children(parent):
            text = child if isinstance(child, str) else _stand_in(child, budget)
            if text is not None:
                pieces.append(Piece(text, span, link))
            elif not isinstance(child, str):
                attributes = child["attributes"]
                collect(child, attributes.get("text:style-name", span), attributes.get("xlink:href", link))

    for index, paragraph in enumerate(child_elements(holder, "text:p")):
        if index > 0:
            pieces.append(Piece("\n", "", ""))
        collect(paragraph, "", "")
    return pieces


def text_of(holder: Element | None, budget: Budget) -> str:
    return "".join(piece.text for piece in pieces_of(holder, budget)) if holder else ""


def _stand_in(part: Element, budget: Budget) -> str | None:
    if part["name"] != "text:s":
        return _STANDS_FOR.get(part["name"])
    count = max(1, integer(part["attributes"].get("text:c"), 1))
    budget.steps(count >> 2)
    return " " * count
