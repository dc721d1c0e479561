"""The walk that every rewriting rule shares. Trees are never changed in place."""

from __future__ import annotations

from collections.abc import Callable
from operator import is_

from ..elements import element
from ..model import Element
from ..places import Place
from .pattern import Matcher

Nodes = list[Element | str]


def rewrite(root: Element, pattern: str | list[str], replace: Callable[[Element, Place], Nodes]) -> Element:
    """`replace` gets an element whose children are already rewritten, and its place in the tree as it was."""

    matcher = Matcher(pattern)

    def visit(place: Place) -> Nodes | None:
        original = current = place.element
        children: Nodes | None = None
        for index, child in enumerate(original["children"]):
            replaced = (
                None if isinstance(child, str) or _is_passed_over(child, matcher) else visit(Place(child, place, index))
            )
            if replaced is not None:
                children = original["children"][:index] if children is None else children
                children += replaced
            elif children is not None:
                children.append(child)
        if children is not None:
            current = with_children(original, without_mixed_content(children))
        nodes: Nodes = replace(current, place) if matcher.matches(original, place.parent, place.index) else [current]
        return None if len(nodes) == 1 and nodes[0] is original else nodes

    nodes = visit(Place(root)) or []
    return nodes[0] if len(nodes) == 1 and not isinstance(nodes[0], str) else root


def rewrite_parents(
    root: Element, pattern: str | list[str], replace: Callable[[Element, list[bool]], Element]
) -> Element:
    """Replaces each element that has children at `pattern`. `replace` is told which children those are."""
    matcher = Matcher(pattern)

    def visit(place: Place) -> Element:
        original = place.element
        children = [
            child if isinstance(child, str) or _is_leaf(child) else visit(Place(child, place, index))
            for index, child in enumerate(original["children"])
        ]
        current = original if all(map(is_, children, original["children"])) else with_children(original, children)
        chosen = [not isinstance(child, str) and matcher.matches(child, place, n) for n, child in enumerate(children)]
        return replace(current, chosen) if any(chosen) else current

    return visit(Place(root))


def places_at(root: Element, pattern: str | list[str]) -> list[Place]:
    matcher, found = Matcher(pattern), list[Place]()

    def visit(place: Place) -> None:
        if matcher.matches(place.element, place.parent, place.index):
            found.append(place)
        for index, child in enumerate(place.element["children"]):
            if not (isinstance(child, str) or _is_passed_over(child, matcher)):
                visit(Place(child, place, index))

    visit(Place(root))
    return found


def _is_leaf(node: Element) -> bool:
    children = node["children"]
    return not children or (len(children) == 1 and isinstance(children[0], str))


def _is_passed_over(node: Element, matcher: Matcher) -> bool:
    return matcher[node["name"]] is False and _is_leaf(node)


def without_mixed_content(children: Nodes) -> Nodes:
    """An element of a content view holds one string or only elements, so text beside elements becomes a `run`."""
    if str not in map(type, children):
        return children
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
