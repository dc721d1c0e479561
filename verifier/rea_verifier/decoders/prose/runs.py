"""Merges a paragraph's text into runs, without the formatting and the trailing spaces that nobody can see."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from ...elements import element
from ...model import Element
from ..office_attributes import Attributes
from .formatting import PLAIN_RUN


class Stretch(NamedTuple):
    text: str
    format: Attributes


Piece: TypeAlias = "Stretch | Element"

_SEEN_ON_SPACE = ("underline", "strike", "highlight", "hidden", "link", "change")
_BLANK = " \t\n"


def to_runs(pieces: list[Piece]) -> list[Element]:
    split = [part for piece in pieces for part in _split_off_space(piece)]
    while split and _is_trailing_space(split[-1]):
        split.pop()
    following: list[Attributes | None] = []
    inked = None
    for piece in reversed(split):
        inked = _inked_format(piece) or inked
        following.append(inked)
    inked = None
    merged: list[Element] = []
    for piece in split:
        own, upcoming = _inked_format(piece), following.pop()
        inked = own or inked
        if isinstance(piece, Stretch):
            _append(merged, piece.text, own or _space_format(piece.format, _closer(piece.format, inked, upcoming)))
        else:
            merged.append(piece)
    for run in merged:
        if run["name"] == "run":
            run["children"] = ["".join(map(str, run["children"]))]
    return merged


def _split_off_space(piece: Piece) -> list[Piece]:
    if not isinstance(piece, Stretch):
        return [piece]
    text = piece.text
    start = len(text) - len(text.lstrip(_BLANK))
    end = max(start, len(text.rstrip(_BLANK)))
    return [Stretch(part, piece.format) for part in (text[:start], text[start:end], text[end:]) if part]


def _is_trailing_space(piece: Piece) -> bool:
    return isinstance(piece, Stretch) and not piece.text.strip(" ") and piece.format["underline"] == "false"


def _inked_format(piece: Piece) -> Attributes | None:
    return piece.format if isinstance(piece, Stretch) and piece.text[0] not in _BLANK else None


def _closer(own: Attributes, before: Attributes | None, after: Attributes | None) -> Attributes:
    """A space between a bold word and a plain one goes with the plain one, whichever was selected with it."""
    if not before or not after or before is after:
        return before or after or PLAIN_RUN

    def distance(other: Attributes) -> tuple[bool, int]:
        emphasis = sum(value != PLAIN_RUN.get(name) for name, value in other.items())
        return any(other.get(name) != own.get(name) for name in _SEEN_ON_SPACE), emphasis

    return min(before, after, key=distance)


def _space_format(own: Attributes, neighbour: Attributes) -> Attributes:
    if own is neighbour:
        return own
    unseen = {name: value for name, value in neighbour.items() if name not in _SEEN_ON_SPACE}
    return unseen | {name: own[name] for name in _SEEN_ON_SPACE if name in own}


def _append(merged: list[Element], text: str, run_format: Attributes) -> None:
    if merged and merged[-1]["name"] == "run" and merged[-1]["attributes"] == run_format:
        merged[-1]["children"].append(text)
    else:
        merged.append(element("run", run_format, [text]))
