"""Matches equal items of two sequences."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import compress, count, islice
from operator import ne

Match = tuple[int, int]
_MAX_ROUNDS = 8


def longest_in_order(matches: list[Match]) -> list[Match]:
    """The longest run of `matches`, which come in the first sequence's order, that is in the second's order too."""
    ends: list[int] = []
    end_positions: list[int] = []
    previous: list[int] = []
    for index, (_, position) in enumerate(matches):
        length = bisect_left(end_positions, position)
        previous.append(ends[length - 1] if length else -1)
        ends[length : length + 1] = [index]
        end_positions[length : length + 1] = [position]
    run: list[Match] = []
    index = ends[-1] if ends else -1
    while index >= 0:
        run.append(matches[index])
        index = previous[index]
    return run[::-1]


def match_occurrences(a: Sequence[Hashable], b: Sequence[Hashable], only_unique: bool = False) -> list[Match]:
    if only_unique:
        in_b = _only_positions(b)
        return [(x, y) for item, x in _only_positions(a).items() if x >= 0 and (y := in_b.get(item, -1)) >= 0]
    waiting: defaultdict[Hashable, list[int]] = defaultdict(list)
    for y in reversed(range(len(b))):
        waiting[b[y]].append(y)
    return [(x, left.pop()) for x, item in enumerate(a) if (left := waiting.get(item))]


def equal_ends(a: Sequence[object], b: Sequence[object]) -> tuple[int, int]:
    """How many items are equal at the start, and then how many at the end."""
    shorter = min(len(a), len(b))
    head = next(compress(count(), map(ne, a, b)), shorter)
    unequal_from_the_end = islice(map(ne, reversed(a), reversed(b)), shorter - head)
    return head, next(compress(count(), unequal_from_the_end), shorter - head)


def match_in_order(a: Sequence[Hashable], b: Sequence[Hashable], rounds: int = _MAX_ROUNDS) -> list[Match]:
    """Patience matching: items that occur once anchor the rest, so that many repeats cost little."""
    head, tail = equal_ends(a, b)
    matches = [(n, n) for n in range(head)]
    if head + tail < min(len(a), len(b)):
        middle = _match_middle(a[head : len(a) - tail], b[head : len(b) - tail], rounds)
        matches.extend((head + x, head + y) for x, y in middle)
    matches.extend((len(a) - n, len(b) - n) for n in range(tail, 0, -1))
    return matches


def _match_middle(a: Sequence[Hashable], b: Sequence[Hashable], rounds: int) -> list[Match]:
    anchors = longest_in_order(match_occurrences(a, b, only_unique=True)) if rounds > 0 else []
    if not anchors:
        return longest_in_order(match_occurrences(a, b))
    matches: list[Match] = []
    from_a = from_b = 0
    for to_a, to_b in [*anchors, (len(a), len(b))]:
        if from_a < to_a and from_b < to_b:
            matches.extend(
                (from_a + x, from_b + y) for x, y in match_in_order(a[from_a:to_a], b[from_b:to_b], rounds - 1)
            )
        if to_a < len(a):
            matches.append((to_a, to_b))
        from_a, from_b = to_a + 1, to_b + 1
    return matches


def _only_positions(items: Sequence[Hashable]) -> dict[Hashable, int]:
    """Where each item stands, or -1 for one that repeats."""
    positions: dict[Hashable, int] = {}
    for index, item in enumerate(items):
        if positions.setdefault(item, index) != index:
            positions[item] = -1
    return positions
