"""What a pointer names in a content view, with its place."""

from __future__ import annotations

from typing import NamedTuple

from ..model import Content, Element, Failure, Verdict, undecided
from ..places import TEXT, Place
from ..pointers import parse_pointer, parse_position, parse_selector, select_members

CHILDREN = "#children"


class Located(NamedTuple):
    place: Place
    field: str | None = None  # an attribute, which the element need not have; TEXT; or CHILDREN


def locate(root: Element, pointer: str) -> Located | None:
    top, *segments = parse_pointer(pointer) or [""]
    if top != "root":
        return None
    place: Place | None = Place(root)
    while segments and place:
        part, keys, segments = segments[0], segments[1:2], segments[2:]
        if part == "attributes" and keys and not segments:
            return Located(place, keys[0])
        if part != "children":
            return None
        if not keys:
            return Located(place, CHILDREN)
        if keys == ["0"] and not segments and not place.holds_elements():
            return Located(place, TEXT)
        place = _only_child(place, keys[0])
    return Located(place) if place else None


def _only_child(parent: Place, key: str) -> Place | None:
    children, selector = parent.element["children"], parse_selector(key)
    if selector:
        matches = select_members(children, selector)
        position = next(n for n, child in enumerate(children) if child is matches[0]) if len(matches) == 1 else None
    else:
        position = parse_position(key)
    if position is None or position >= len(children) or isinstance(child := children[position], str):
        return None
    return Place(child, parent, position)


def whole_content(result: Content | Failure | None, name: str) -> Content | Verdict:
    if result is None:
        return undecided(f"{name} does not exist")
    if isinstance(result, Failure):
        return undecided(f"{name} could not be read: {result.cause}")
    return result
