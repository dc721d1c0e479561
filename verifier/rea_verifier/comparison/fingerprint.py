"""How alike two members are."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from ..elements import own_text
from ..numerals import format_number, parse_decimal, round_to
from ..places import TEXT, Place
from .meaning import Meaning

_MAX_ELEMENTS = 200
_WORD = re.compile("[A-Za-z0-9\u0080-\U0010ffff]+")
_WEIGHT_OF_WORDS = 0.8


class Features(NamedTuple):
    words: set[str]
    values: set[str]


def compared_fields(place: Place, meaning: Meaning) -> list[tuple[str, str]]:
    """The fields that count when comparing, sorted, with each lone number in one spelling."""
    held = sorted(place.element["attributes"].items())
    if text := own_text(place.element):
        held.append((TEXT, text))
    if meaning.takes_literally(place.element["name"]):
        return held
    fields: list[tuple[str, str]] = []
    for name, value in held:
        if not meaning.is_derived(place, name):
            fields.append((name, _one_spelling(value) if meaning.rules_at("numeric", place, name) else value))
    return fields


@lru_cache(maxsize=1 << 16)
def _one_spelling(value: str) -> str:
    number = parse_decimal(value)
    return value if number is None else format_number(round_to(number, 6))


def fingerprint(place: Place, meaning: Meaning, known: dict[int, Hashable] | None = None) -> Hashable:
    """Equal for members that mean the same. It only pairs them: the pair is still compared.

    `known` keeps those of members that hold others, which each level above them asks for again.
    """
    if not place.holds_elements():
        return (place.element["name"], *compared_fields(place, meaning))
    if known and (kept := known.get(id(place.element))):
        return kept
    ordered: list[Hashable] = []
    unordered: list[Hashable] = []
    for child in place.children():
        (unordered if meaning.is_unordered(child) else ordered).append(fingerprint(child, meaning, known))
    loose = frozenset(Counter(unordered).items()) if unordered else None
    whole = (place.element["name"], *compared_fields(place, meaning), tuple(ordered), loose)
    if known is not None:
        known[id(place.element)] = whole
    return whole


def features_of(member: Place, meaning: Meaning) -> Features:
    features = Features(set(), set())
    places = [member]
    for place in places:
        for field, value in compared_fields(place, meaning):
            if field == TEXT:
                features.words.update(_WORD.findall(value))
            else:
                features.values.add(f"{place.element['name']} {field}={value}")
        if len(places) < _MAX_ELEMENTS:
            places.extend(place.children()[: _MAX_ELEMENTS - len(places)])
    return features


def likeness(a: Features, b: Features) -> float:
    values = _shared(a.values, b.values)
    if not a.words and not b.words:
        return values
    return _WEIGHT_OF_WORDS * _shared(a.words, b.words) + (1 - _WEIGHT_OF_WORDS) * values


def _shared(a: set[str], b: set[str]) -> float:
    return 2 * len(a & b) / (len(a) + len(b)) if a or b else 1
