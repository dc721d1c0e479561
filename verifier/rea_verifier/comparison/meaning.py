"""What a document's rules say about a place."""

from __future__ import annotations

import re
from collections.abc import Hashable

from ..model import Rule
from ..places import TEXT, Place
from ..rules.pattern import matches_pattern, matches_tag
from ..wildcards import matches_any_wildcard

# Digits that go on from a letter or `#`, as in `#00e100`, belong to a word.
_NUMBER = re.compile(r"(?<![A-Za-z0-9#])(-?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][+-]?[0-9]{1,3})?)")
_MAX_SAFE_INTEGER = 2**53 - 1


class Meaning:
    def __init__(self, rules: list[Rule], any_spelling: bool = False) -> None:
        self._rules = rules
        self._any_spelling = any_spelling
        self._candidates: dict[tuple[str, str, str | None], tuple[list[Rule], bool]] = {}
        self._literal_tags: dict[str, bool] = {}

    def rules_at(self, name: str, place: Place, field: str | None = None) -> list[Rule]:
        key = (name, place.element["name"], field)
        rules, certain = self._candidates.get(key) or self._candidates.setdefault(key, self._find(*key))
        return rules if certain else [rule for rule in rules if matches_pattern(rule["at"], place)]

    def takes_literally(self, tag: str) -> bool:
        """Whether no field of this tag is derived or numeric."""
        if tag not in self._literal_tags:
            self._literal_tags[tag] = not any(self._find(name, tag, None)[0] for name in ("derived", "numeric"))
        return self._literal_tags[tag]

    def is_derived(self, place: Place, field: str) -> bool:
        return bool(self.rules_at("derived", place, field))

    def is_unordered(self, place: Place) -> bool:
        return bool(self.rules_at("unordered", place))

    def identity_rule(self, place: Place) -> Rule | None:
        """The last rule wins, so that a profile overrides a format."""
        held = place.element["attributes"]
        for rule in reversed(self.rules_at("identify", place)):
            by = rule.get("by")
            if not by or not held.keys().isdisjoint(by):
                return rule
        return None

    def identity(self, place: Place) -> Hashable | None:
        rule = self.identity_rule(place)
        return (
            None if rule is None else (place.element["name"], *map(place.element["attributes"].get, rule.get("by", [])))
        )

    def chosen_identity(self, place: Place) -> Hashable | None:
        """An identity that the user chose. A generated one may pass to a copy, so equal content says more."""
        rule = self.identity_rule(place)
        if rule is None or any(self.is_derived(place, field) for field in rule.get("by", [])):
            return None
        return (place.element["name"], *map(place.element["attributes"].get, rule.get("by", [])))

    def same_value(self, place: Place, field: str, a: str | None, b: str | None) -> bool:
        if a == b:
            return True
        if a is None or b is None:
            return False
        if self._any_spelling and (spelling := self.rules_at("spelling", place, field)):
            ignored = spelling[-1].get("ignore", "")
            if without_characters(a, ignored) == without_characters(b, ignored):
                return True
        numeric = self.rules_at("numeric", place, field)
        return bool(numeric) and same_numbers(a, b, numeric[-1].get("tolerance", 0))

    def _find(self, name: str, tag: str, field: str | None) -> tuple[list[Rule], bool]:
        rules = [
            rule
            for rule in self._rules
            if rule["rule"] == name and matches_tag(rule["at"], tag) is not False and _names_field(rule, field)
        ]
        return rules, all(matches_tag(rule["at"], tag) for rule in rules)


def _names_field(rule: Rule, field: str | None) -> bool:
    fields = rule.get("fields", [])
    return field is None or (TEXT in fields if field == TEXT else matches_any_wildcard(fields, field))


def same_numbers(a: str, b: str, tolerance: float) -> bool:
    """Whether two values are the same words around numbers that lie within `tolerance` of each other."""
    ours, theirs = _NUMBER.split(a), _NUMBER.split(b)
    return len(ours) == len(theirs) and all(
        x == y or (index % 2 == 1 and _is_within(float(x), float(y), tolerance))
        for index, (x, y) in enumerate(zip(ours, theirs, strict=True))
    )


def _is_within(a: float, b: float, tolerance: float) -> bool:
    return abs(a - b) <= tolerance and (tolerance > 0 or abs(a) <= _MAX_SAFE_INTEGER)


def without_characters(text: str, characters: str) -> str:
    return text.translate(dict.fromkeys(map(ord, characters)))
