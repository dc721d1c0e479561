"""Makes a content view of a decoder's tree."""

from __future__ import annotations

from collections.abc import Callable

from ..model import Element, Rule
from .references import inherit, refers
from .reshaping import default, drop, rename, signless, unwrap
from .siblings import collapse, field, runs

_REWRITERS: dict[str, Callable[[Element, Rule], Element]] = {
    "default": default,
    "derived": lambda root, rule: root if "fields" in rule else drop(root, rule),
    "drop": drop,
    "field": field,
    "inherit": inherit,
    "refers": refers,
    "rename": rename,
    "runs": runs,
    "signless": signless,
    "unordered": lambda root, rule: collapse(root, rule) if rule.get("collapse") else root,
    "unwrap": unwrap,
}


def apply_rules(root: Element, rules: list[Rule]) -> Element:
    for rule in rules:
        if rewriter := _REWRITERS.get(rule["rule"]):
            root = rewriter(root, rule)
    return root
