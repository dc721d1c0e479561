"""The differences between two trees."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from itertools import pairwise

from ..places import TEXT, Place, field_of
from .align import edited_in_place, pair_up
from .comparison import Comparison
from .meaning import Meaning
from .pairing import Pair, Pairing
from .sequences import equal_ends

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
    members: list[Pair]  # those whose order counts, as they stand afterwards


Difference = Changed | Added | Removed | Reordered


def compare_places(
    before: Place, after: Place, meaning: Meaning, may_be_edited: Callable[[Place], bool] = lambda _: True
) -> Iterator[Difference]:
    """A member that fails `may_be_edited` is either there unchanged or gone: nothing is paired with it by likeness."""
    return _compare(before, after, Comparison(meaning, may_be_edited))


def _compare(before: Place, after: Place, comparison: Comparison) -> Iterator[Difference]:
    yield from _compare_fields(before, after, comparison.meaning)
    if not before.holds_elements() and not after.holds_elements():
        return
    pairs = edited_in_place(before, after, comparison)
    if pairs is None:
        pairs = yield from _compare_members(before, after, comparison)
    for a, b in pairs:
        yield from _compare(a, b, comparison)


def _compare_members(before: Place, after: Place, comparison: Comparison) -> Generator[Difference, None, list[Pair]]:
    """Yields what was removed, added or moved, and returns the pairs that differ."""
    is_unordered = comparison.meaning.is_unordered
    ours, theirs = before.members()[1], after.members()[1]
    head, tail = equal_ends(ours, theirs)
    pairing = Pairing(before.children(head, len(ours) - tail), after.children(head, len(theirs) - tail))
    pair_up(pairing, comparison)
    yield from (Removed(before, member) for member in pairing.removed)
    yield from (Added(before, member) for member in pairing.added)
    middle = sorted(pairing.pairs, key=lambda pair: pair[1].index)
    if not is_ascending([member.index for member, _ in middle if not is_unordered(member)]):
        first = zip(before.children(0, head), after.children(0, head), strict=True)
        last = zip(before.children(len(ours) - tail), after.children(len(theirs) - tail), strict=True)
        yield Reordered(before, [pair for pair in (*first, *middle, *last) if not is_unordered(pair[0])])
    return sorted([(a, b) for a, b in pairing.pairs if a.element != b.element], key=lambda pair: pair[0].index)


def is_ascending(numbers: list[int]) -> bool:
    return all(a < b for a, b in pairwise(numbers))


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
