"""Follows a pointer through a view."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from ..json_values import preview, preview_list
from ..model import Json
from .places import Place, field, is_partial, place_in, top_of
from .selectors import Selector, compared_strings, parse_selector, select_members
from .syntax import build_pointer, parse_pointer, parse_position

# The first key of each shape's view. A pointer that starts with one was written for that shape.
_TOP_KEYS = ("lines", "groups", "root", "tables", "entries")
_VIEWS = ("lines", "groups", "tree", "tables", "entries")


class Found(NamedTuple):
    """`trail` holds the values passed, the view first. With `partial`, the view may hold only part of the value."""

    value: Json
    trail: list[Json]
    role: str
    partial: bool


class Unresolved(NamedTuple):
    """`absent`: the pointer names no value. `failed`: it is ambiguous, or misses on the way."""

    status: Literal["absent", "failed", "undecided"]
    reason: str


Resolution: TypeAlias = Found | Unresolved


def resolve_pointer(shape: str, view: Json, pointer: str) -> Resolution:
    segments = parse_pointer(pointer)
    if segments is None:
        return Unresolved("failed", f"{preview(pointer)} is not a pointer")
    trail: list[Json] = []
    place = top_of(shape, view)
    for index, segment in enumerate(segments):
        reached = _step(place, segment, index == len(segments) - 1)
        if isinstance(reached, Unresolved):
            return Unresolved(reached.status, f"{build_pointer(segments[:index]) or 'the file'} {reached.reason}")
        trail.append(place.value)
        place = reached
    return Found(place.value, trail, place.role, is_partial(place))


def _step(place: Place, segment: str, is_last: bool) -> Place | Unresolved:
    value, role, cut = place
    if isinstance(value, list):
        if segment.startswith("["):
            return _select(place, value, segment, is_last)
        position = parse_position(segment)
        if position is not None and position < len(value):
            return place_in(place, segment, value[position])
    elif role == "entry" and segment == "view" and field(value, "shape") is None:
        return Unresolved(
            "undecided", f"has no view: {field(field(value, 'view_error'), 'cause') or 'it was not read'}"
        )
    elif isinstance(value, dict) and segment in value:
        return place_in(place, segment, value[segment])
    if role in _VIEWS and segment in _TOP_KEYS:
        return Unresolved("failed", f'is of another format than the pointer expects: it has no "{segment}"')
    if cut:
        return Unresolved("undecided", f"is truncated, and may have left out {preview(segment)}")
    return Unresolved("absent", f"has no {preview(segment)}")


def _select(place: Place, members: list[Json], segment: str, is_last: bool) -> Place | Unresolved:
    selector = parse_selector(segment)
    if selector is None:
        return Unresolved("failed", f"is a list, and {segment} is not a selector like [KEY=VALUE]")
    if place.cut:
        return Unresolved("undecided", f"is truncated, so {segment} can't see every member")
    in_tree = place.role == "children"
    matches = select_members(members, selector, in_tree)
    if len(matches) == 1:
        return place_in(place, segment, matches[0])
    if matches:
        return Unresolved("failed", f"has {len(matches)} members that match {segment}, which must name one")
    reason = f"has no member that matches {segment}{_near_misses(members, selector, in_tree)}"
    return Unresolved("absent" if is_last else "failed", reason)


def _near_misses(members: list[Json], selector: Selector, in_tree: bool) -> str:
    """What the members hold where the selector lost the last of them."""
    for condition in selector:
        kept = select_members(members, [condition], in_tree)
        if not kept:
            held = dict.fromkeys(text for one in members for text in compared_strings(one, condition.key, in_tree))
            return f" (there {condition.key} is {preview_list(list(held))})" if held else ""
        members = kept
    return ""
