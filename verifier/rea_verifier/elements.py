"""Walks over the trees that views hold."""

from __future__ import annotations

import re

from .model import Element

_SPACES = re.compile(r"[ \t\r\n]+")


def element(
    name: str, attributes: dict[str, str] | None = None, children: list[Element | str] | None = None
) -> Element:
    return {
        "name": name,
        "attributes": {} if attributes is None else attributes,
        "children": [] if children is None else children,
    }


def child_elements(parent: Element, name: str | None = None) -> list[Element]:
    if name is None:
        return [child for child in parent["children"] if not isinstance(child, str)]
    return [child for child in parent["children"] if not isinstance(child, str) and child["name"] == name]


def first_child(parent: Element | None, *names: str) -> Element | None:
    """The first element reached by following these tags down."""
    for name in names:
        if parent is None:
            return None
        parent = next((c for c in parent["children"] if not isinstance(c, str) and c["name"] == name), None)
    return parent


def descendants(parent: Element, name: str | None = None) -> list[Element]:
    """The elements under `parent`, in document order."""
    found: list[Element] = []
    pending = child_elements(parent)[::-1]
    while pending:
        node = pending.pop()
        if name in (None, node["name"]):
            found.append(node)
        pending.extend(child_elements(node)[::-1])
    return found


def whole_text(node: Element | str) -> str:
    return node if isinstance(node, str) else "".join([whole_text(child) for child in node["children"]])


def own_text(owner: Element) -> str:
    children = owner["children"]
    if len(children) == 1 and isinstance(children[0], str):
        return children[0]
    return "".join([child for child in children if isinstance(child, str)]) if str in map(type, children) else ""


def normalize_space(text: str) -> str:
    return _SPACES.sub(" ", text).strip(" ")
