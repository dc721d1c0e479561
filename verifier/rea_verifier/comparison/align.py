"""Finds which child of one element each child of another became."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache, partial
from itertools import compress, count
from operator import ne

from ..places import Place
from .comparison import Comparison
from .pair_alike import pair_alike
from .pairing import Pair, Pairing
from .sequences import match_in_order, match_occurrences


def edited_in_place(before: Place, after: Place, comparison: Comparison) -> list[Pair] | None:
    """The usual case, which needs no search: the members that differ stand where they stood."""
    (our_positions, ours), (their_positions, theirs) = before.members(), after.members()
    if len(ours) != len(theirs):
        return None
    differing = list(compress(count(), map(ne, ours, theirs)))
    identity_of = comparison.meaning.chosen_identity
    edited: dict[Hashable, Pair] = {}
    for n in differing:
        a, b = Place(ours[n], before, our_positions[n]), Place(theirs[n], after, their_positions[n])
        if len(differing) == 1 and _replaces(a, b, comparison):
            return [(a, b)]
        identity = identity_of(a)
        if identity is None or identity in edited or identity != identity_of(b) or not comparison.may_be_edited(a):
            return None
        edited[identity] = (a, b)
    return list(edited.values())


def _replaces(before: Place, after: Place, comparison: Comparison) -> bool:
    return (
        before.element["name"] == after.element["name"]
        and comparison.meaning.is_unordered(before) == comparison.meaning.is_unordered(after)
        and comparison.is_renamable(before)
        and comparison.is_renamable(after)
        and comparison.may_be_edited(before)
    )


def pair_up(pairing: Pairing, comparison: Comparison) -> None:
    """By identity, then by equal content, then by likeness."""
    meaning, print_of = comparison.meaning, cache(comparison.fingerprint)
    pairing.take_by_key(meaning.chosen_identity, partial(match_occurrences, only_unique=True))
    pairing.take_by_key(lambda place: None if meaning.is_unordered(place) else print_of(place), match_in_order)
    pairing.take_by_key(print_of, match_occurrences)
    pairing.take_by_key(meaning.identity, partial(match_occurrences, only_unique=True))
    if pairing.open:
        pair_alike(pairing, comparison)
