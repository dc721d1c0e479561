"""Pairs what was edited: members that are still much alike, then those that took each other's place."""

from __future__ import annotations

from bisect import bisect_left
from typing import NamedTuple

from ..places import Place
from .comparison import Comparison
from .fingerprint import features_of, likeness
from .meaning import Meaning
from .pairing import Pair, Pairing
from .sequences import longest_in_order

_ALIKE_IN_PLACE = 0.4
_ALIKE_ELSEWHERE = 0.75


class _Loose(NamedTuple):
    place: Place
    slot: tuple[int, str]  # shared by members of one tag between the same two paired neighbours


def pair_alike(pairing: Pairing, comparison: Comparison) -> None:
    meaning, renamable, may_pair = comparison.meaning, comparison.is_renamable, comparison.may_be_edited
    anchors = longest_in_order(sorted((a.index, b.index) for a, b in pairing.pairs if not meaning.is_unordered(a)))
    ours = _in_slots([p for p in pairing.removed if renamable(p) and may_pair(p)], [a for a, _ in anchors], meaning)
    theirs = _in_slots([p for p in pairing.added if renamable(p)], [b for _, b in anchors], meaning)
    groups = [(ours, theirs)]
    if not comparison.may_weigh(len(ours), len(theirs)):
        # A slot's one old and one new member are paired below, however unlike they are.
        groups = [
            (a, b) for a, b in _by_slot(ours, theirs) if len(a) * len(b) > 1 and comparison.may_weigh(len(a), len(b))
        ]
    pairs = [pair for a, b in groups for pair in _most_alike(a, b, meaning)]
    taken = {place for pair in pairs for place in pair}
    for a, b in _by_slot([m for m in ours if m.place not in taken], [m for m in theirs if m.place not in taken]):
        if len(a) == len(b):
            pairs.extend((x.place, y.place) for x, y in zip(a, b, strict=True))
    pairing.take(pairs)


def _in_slots(members: list[Place], anchors: list[int], meaning: Meaning) -> list[_Loose]:
    return [
        _Loose(place, (-1 if meaning.is_unordered(place) else bisect_left(anchors, place.index), place.element["name"]))
        for place in members
    ]


def _by_slot(ours: list[_Loose], theirs: list[_Loose]) -> list[tuple[list[_Loose], list[_Loose]]]:
    slots: dict[tuple[int, str], tuple[list[_Loose], list[_Loose]]] = {}
    for member in ours:
        slots.setdefault(member.slot, ([], []))[0].append(member)
    for member in theirs:
        if member.slot in slots:
            slots[member.slot][1].append(member)
    return list(slots.values())


def _most_alike(ours: list[_Loose], theirs: list[_Loose], meaning: Meaning) -> list[Pair]:
    if not ours or not theirs:
        return []
    their_features = [features_of(other.place, meaning) for other in theirs]
    candidates: list[tuple[float, Pair]] = []
    for place, slot in ours:
        features = features_of(place, meaning)
        for other, other_features in zip(theirs, their_features, strict=True):
            if other.place.element["name"] != place.element["name"]:
                continue
            score, in_place = likeness(features, other_features), other.slot == slot
            if score >= (_ALIKE_IN_PLACE if in_place else _ALIKE_ELSEWHERE):
                candidates.append(
                    (score + (_ALIKE_ELSEWHERE - _ALIKE_IN_PLACE) if in_place else score, (place, other.place))
                )
    taken: set[Place] = set()
    pairs: list[Pair] = []
    for _, pair in sorted(candidates, key=lambda candidate: -candidate[0]):
        if taken.isdisjoint(pair):
            taken.update(pair)
            pairs.append(pair)
    return pairs
