"""The rules that work on an element's children: field, runs and collapse."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from ..comparison.fingerprint import fingerprint
from ..comparison.meaning import Meaning
from ..elements import child_elements, element, own_text
from ..model import Element, Rule
from ..places import Place
from .rewrite import Nodes, rewrite, rewrite_parents, with_children


def field(root: Element, rule: Rule) -> Element:
    named_by = rule.get("named_by")

    def replace(parent: Element, chosen: list[bool]) -> Element:
        values = list(parent["attributes"].items())
        children: Nodes = []
        for child, is_chosen in zip(parent["children"], chosen, strict=True):
            if isinstance(child, str) or not is_chosen:
                children.append(child)
            else:
                _flatten(child, (named_by and child["attributes"].get(named_by)) or child["name"], values, named_by)
        return element(parent["name"], _number_repeats(values), children)

    return rewrite_parents(root, rule["at"], replace)


def _flatten(node: Element, name: str, values: list[tuple[str, str]], named_by: str | None = None) -> None:
    known = len(values)
    if text := own_text(node):
        values.append((name, text))
    for key, value in node["attributes"].items():
        if key != named_by:
            values.append((name if key == "value" else f"{name}.{key}", value))
    if children := child_elements(node):
        is_list = all(child["name"] == children[0]["name"] for child in children)
        for child in children:
            _flatten(child, name if is_list else f"{name}.{child['name']}", values)
    if len(values) == known:
        values.append((name, ""))


def _number_repeats(values: list[tuple[str, str]]) -> dict[str, str]:
    if len(plain := dict(values)) == len(values):
        return plain
    seen: Counter[str] = Counter()
    numbered: dict[str, str] = {}
    for name, value in values:
        seen[name] += 1
        numbered[name if seen[name] == 1 else f"{name}#{seen[name]}"] = value
    return numbered


def runs(root: Element, rule: Rule) -> Element:
    def replace(parent: Element, chosen: list[bool]) -> Element:
        children: Nodes = []
        last: Element | None = None
        for child, is_chosen in zip(parent["children"], chosen, strict=True):
            if isinstance(child, str) or child_elements(child) or not is_chosen:
                children.append(child)
                last = None
            elif last and last["name"] == child["name"] and last["attributes"] == child["attributes"]:
                last["children"].extend(child["children"])
            elif own_text(child):
                last = with_children(child, list(child["children"]))
                children.append(last)
        if len(children) == len(parent["children"]):
            return parent
        return with_children(parent, [_joined(child) for child in children])

    return rewrite_parents(root, rule["at"], replace)


def _joined(node: Element | str) -> Element | str:
    if isinstance(node, str) or len(node["children"]) < 2 or child_elements(node):
        return node
    return with_children(node, [own_text(node)])


def collapse(root: Element, rule: Rule) -> Element:
    literal = Meaning([])
    seen: set[Hashable] = set()

    def replace(node: Element, place: Place) -> Nodes:
        key = (place.parent and place.parent.key(), fingerprint(place, literal))
        if key in seen:
            return []
        seen.add(key)
        return [node]

    return rewrite(root, rule["at"], replace)
