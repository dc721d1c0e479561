"""The walk that every rewriting rule shares. Trees are never changed in place."""

from __future__ import annotations

from collections.abc import Callable

from ..elements import element
from ..model import Element
from ..places import Place
from .pattern import matches_pattern

Nodes = list[Element | str]


def rewrite(root: Element, pattern: str | list[str], replace: Callable[[Element, Place], Nodes]) -> Element:
    """`replace` gets an element whose children are already rewritten, and its place in the tree as it was."""

    def visit(place: Place) -> Nodes | None:
        original = place.element
        children: Nodes | None = None
        for index, child in enumerate(original["children"]):
            replaced = None if isinstance(child, str) else visit(Place(child, place, index))
            if replaced is not None and children is None:
                children = original["children"][:index]
            if children is not None:
                children.extend([child] if replaced is None else replaced)
        current = original if children is None else with_children(original, without_mixed_content(children))
        if matches_pattern(pattern, place):
            return replace(current, place)
        return None if children is None else [current]

    nodes = visit(Place(root)) or []
    return nodes[0] if len(nodes) == 1 and not isinstance(nodes[0], str) else root


def places_at(root: Element, pattern: str | list[str]) -> list[Place]:
    return [place for place in Place(root).walk() if matches_pattern(pattern, place)]


def without_mixed_content(children: Nodes) -> Nodes:
    """An element of a content view holds one string or only elements, so text beside elements becomes a `run`."""
    joined: Nodes = []
    for child in children:
        if isinstance(child, str) and joined and isinstance(last := joined[-1], str):
            joined[-1] = last + child
        elif child != "":
            joined.append(child)
    if all(isinstance(child, str) for child in joined):
        return joined
    return [element("run", {}, [child]) if isinstance(child, str) else child for child in joined]


def with_attributes(original: Element, attributes: dict[str, str]) -> Element:
    return element(original["name"], attributes, original["children"])


def with_children(original: Element, children: Nodes) -> Element:
    return element(original["name"], original["attributes"], children)
