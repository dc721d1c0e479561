"""Selectors, which name an array's member by what it holds."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias, TypeVar, cast

from ..elements import child_elements, normalize_space, whole_text
from ..model import Element

Member = TypeVar("Member")


class Condition(NamedTuple):
    """The key is as written: `name`, `@id`, `>title` or `.`."""

    key: str
    value: str


Selector: TypeAlias = list[Condition]


def parse_selector(segment: str) -> Selector | None:
    """Reads an unescaped segment. None when it is no selector."""
    if not segment.startswith("[") or not segment.endswith("]"):
        return None
    parts = [text.partition("=") for text in segment[1:-1].split("][")]
    return [Condition(key, value) for key, _, value in parts] if all(key and sign for key, sign, _ in parts) else None


def format_selector(selector: Selector) -> str:
    return "".join(f"[{key}={value}]" for key, value in selector)


def _reads_text(key: str, in_tree: bool) -> bool:
    """Outside a tree, `>KEY` and `.` are the names of fields like any other."""
    return in_tree and (key == "." or key[0] == ">")


def compared_strings(member: object, key: str, in_tree: bool = True) -> list[str]:
    """The strings of a member that a condition compares with its value."""
    if not isinstance(member, dict):
        return []
    if _reads_text(key, in_tree):
        owner = cast(Element, member)
        return [normalize_space(whole_text(one)) for one in ([owner] if key == "." else child_elements(owner, key[1:]))]
    if key[0] == "@":
        attributes = member.get("attributes")
        value = attributes.get(key[1:]) if isinstance(attributes, dict) else None
    else:
        value = member.get(key)
    return [value] if isinstance(value, str) else []


def select_members(members: Iterable[Member], selector: Selector, in_tree: bool = True) -> list[Member]:
    """`in_tree` says that the members are an element's children."""
    kept = list(members)
    for key, value in selector:
        # The two usual conditions take no call for each member, since a sheet has a member for each cell.
        if in_tree and key == "name":
            kept = [one for one in kept if isinstance(one, dict) and one["name"] == value]
        elif in_tree and key[0] == "@":
            name = key[1:]
            kept = [one for one in kept if isinstance(one, dict) and one["attributes"].get(name) == value]
        else:
            wanted = normalize_space(value) if _reads_text(key, in_tree) else value
            kept = [one for one in kept if wanted in compared_strings(one, key, in_tree)]
    return kept


def matches_selector(member: object, selector: Selector, in_tree: bool = True) -> bool:
    return bool(select_members([member], selector, in_tree))
