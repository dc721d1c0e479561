"""The rules that read one element through another: refers and inherit."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from ..elements import element, whole_text
from ..model import Element, Rule
from ..places import TEXT, Place, field_of
from ..wildcards import wildcard_test
from .rewrite import Nodes, places_at, rewrite, with_attributes

SourceOf = Callable[[Place], Element | None]


def refers(root: Element, rule: Rule) -> Element:
    names, fields = _names_by_key(root, rule), rule.get("fields", [])
    is_reference = wildcard_test(fields)

    def replace(node: Element, _: Place) -> Nodes:
        attributes = {
            name: names.get(value, value) if is_reference(name) else value for name, value in node["attributes"].items()
        }
        children = node["children"]
        if TEXT in fields:
            children = [names.get(child, child) if isinstance(child, str) else child for child in children]
        return [element(node["name"], attributes, children)]

    return rewrite(root, rule["at"], replace)


def _names_by_key(root: Element, rule: Rule) -> dict[str, str]:
    names: dict[str, str] = {}
    uses: Counter[str] = Counter()
    for target in places_at(root, rule.get("to", [])):
        node = target.element
        key = field_of(node, rule.get("key", ""))
        if key is None or key in names:
            continue
        parts = [whole_text(node) if field == TEXT else field_of(node, field) for field in rule.get("as", [])]
        name = ":".join(filter(None, parts))
        uses[name] += 1
        names[key] = name if uses[name] == 1 or rule.get("namesakes_are_equal") else f"{name} #{uses[name]}"
    return names


def inherit(root: Element, rule: Rule) -> Element:
    field, is_inherited = rule.get("field"), wildcard_test(rule.get("fields", ["*"]))
    key = rule.get("key", field)
    sources = places_at(root, rule.get("from", []))
    source_of = _nearest(sources) if field is None or key is None else _by_key(sources, field, key)

    def replace(node: Element, place: Place) -> Nodes:
        source = source_of(place)
        held = source["attributes"] if source else {}
        inherited = {name: value for name, value in held.items() if name != key and is_inherited(name)}
        return [with_attributes(node, {**inherited, **node["attributes"]})]

    return rewrite(root, rule["at"], replace)


def _by_key(sources: list[Place], field: str, key: str) -> SourceOf:
    index = {source.element["attributes"].get(key): source.element for source in reversed(sources)}
    index.pop(None, None)
    return lambda place: index.get(place.element["attributes"].get(field))


def _nearest(sources: list[Place]) -> SourceOf:
    index = {source.parent.key(): source.element for source in reversed(sources) if source.parent}
    index.update({source.key(): source.element for source in sources})

    def source_of(place: Place) -> Element | None:
        above = place.parent
        while above:
            if source := index.get(above.key()):
                return source
            above = above.parent
        return sources[0].element if sources else None

    return source_of
