"""The differences between two trees."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise

from ..elements import child_elements
from ..places import TEXT, Place, field_of
from .fingerprint import fingerprint
from .meaning import Meaning
from .pair_alike import pair_alike
from .pairing import Pairing
from .sequences import equal_ends, match_in_order, match_occurrences

TAG = "#tag"


@dataclass(slots=True)
class Changed:
    before: Place
    field: str
    was: str | None
    now: str | None


@dataclass(slots=True)
class Added:
    before: Place
    member: Place


@dataclass(slots=True)
class Removed:
    before: Place
    member: Place


@dataclass(slots=True)
class Reordered:
    before: Place
    members: list[Place]  # the former places of the members whose order counts, as they stand afterwards


Difference = Changed | Added | Removed | Reordered


def compare_places(
    before: Place, after: Place, meaning: Meaning, may_be_edited: Callable[[Place], bool] = lambda _: True
) -> Iterator[Difference]:
    """A member that fails `may_be_edited` is either there unchanged or gone: nothing is paired with it by likeness."""
    if before.element == after.element:
        return
    yield from _compare_fields(before, after, meaning)
    ours, theirs = child_elements(before.element), child_elements(after.element)
    if not ours and not theirs:
        return
    head, tail = equal_ends(ours, theirs)
    pairing = Pairing(before.children(head, len(ours) - tail), after.children(head, len(theirs) - tail))
    _align(pairing, meaning, may_be_edited)
    yield from (Removed(before, member) for member in pairing.removed)
    yield from (Added(before, member) for member in pairing.added)
    middle = [a for a, _ in sorted(pairing.pairs, key=lambda pair: pair[1].index)]
    if not is_ascending([member.index for member in middle if not meaning.is_unordered(member)]):
        members = before.children(0, head) + middle + before.children(len(ours) - tail)
        yield Reordered(before, [member for member in members if not meaning.is_unordered(member)])
    for a, b in sorted(pairing.pairs, key=lambda pair: pair[0].index):
        if a.element != b.element:
            yield from compare_places(a, b, meaning, may_be_edited)


def is_ascending(numbers: list[int]) -> bool:
    return all(a < b for a, b in pairwise(numbers))


def _align(pairing: Pairing, meaning: Meaning, may_be_edited: Callable[[Place], bool]) -> None:
    """By identity, then by equal content, then by likeness."""
    print_of = cache(partial(fingerprint, meaning=meaning))
    pairing.take_by_key(meaning.identity, partial(match_occurrences, only_unique=True))
    pairing.take_by_key(lambda place: None if meaning.is_unordered(place) else print_of(place), match_in_order)
    pairing.take_by_key(print_of, match_occurrences)
    if pairing.open:
        pair_alike(pairing, meaning, may_be_edited)


def _compare_fields(before: Place, after: Place, meaning: Meaning) -> Iterator[Changed]:
    ours, theirs = before.element, after.element
    if ours["name"] != theirs["name"]:
        yield Changed(before, TAG, ours["name"], theirs["name"])
    for field in {**theirs["attributes"], **ours["attributes"], TEXT: ""}:
        was, now = field_of(ours, field), field_of(theirs, field)
        if was == now or meaning.same_value(before, field, was, now):
            continue
        if not (meaning.is_derived(before, field) and meaning.is_derived(after, field)):
            yield Changed(before, field, was, now)
