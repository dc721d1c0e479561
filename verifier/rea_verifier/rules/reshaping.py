"""The rules that change an element by itself: drop, rename, unwrap, default and signless."""

from __future__ import annotations

from ..elements import child_elements, element
from ..model import Element, Rule
from ..numerals import parse_decimal
from ..places import TEXT, Place
from ..wildcards import wildcard_test
from .rewrite import Nodes, rewrite, with_attributes, without_mixed_content

_NEGLIGIBLE = 1e-9


def drop(root: Element, rule: Rule) -> Element:
    fields = rule.get("fields")
    is_dropped = wildcard_test(fields or [])

    def replace(node: Element, _: Place) -> Nodes:
        if fields is None:
            return []
        if TEXT not in fields and not any(map(is_dropped, node["attributes"])):
            return [node]
        kept = {name: value for name, value in node["attributes"].items() if not is_dropped(name)}
        return [element(node["name"], kept, [*child_elements(node)] if TEXT in fields else node["children"])]

    return rewrite(root, rule["at"], replace)


def rename(root: Element, rule: Rule) -> Element:
    field, to = rule.get("field"), str(rule.get("to"))

    def replace(node: Element, _: Place) -> Nodes:
        if field is None:
            return [element(to, node["attributes"], node["children"])]
        others = dict(node["attributes"])
        value = others.pop(field, None)
        if value is None:
            return [node]
        if to != TEXT:
            return [with_attributes(node, {**others, to: value})]
        return [element(node["name"], others, without_mixed_content([value, *node["children"]]))]

    return rewrite(root, rule["at"], replace)


def unwrap(root: Element, rule: Rule) -> Element:
    return rewrite(root, rule["at"], lambda node, _: node["children"])


def default(root: Element, rule: Rule) -> Element:
    values = rule.get("values", {})
    return rewrite(root, rule["at"], lambda node, _: [with_attributes(node, {**values, **node["attributes"]})])


def signless(root: Element, rule: Rule) -> Element:
    fields = rule.get("fields", [])

    def replace(node: Element, _: Place) -> Nodes:
        held = node["attributes"]
        numbers = [parse_decimal(held.get(field, "")) or 0 for field in fields]
        if next((number for number in numbers if abs(number) > _NEGLIGIBLE), 0) >= 0:
            return [node]
        negated = {
            name: held[name][1:] if held[name].startswith("-") else f"-{held[name]}" for name in fields if name in held
        }
        return [with_attributes(node, {**held, **negated})]

    return rewrite(root, rule["at"], replace)
