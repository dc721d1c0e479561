"""The changes that neither an exception allows nor the demonstration made too."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import combinations

from ...comparison.boxes import are_apart, box_of
from ...comparison.compare import Added, Changed, Difference, Removed, Reordered, compare_places, is_ascending
from ...comparison.fingerprint import fingerprint
from ...comparison.meaning import Meaning
from ...model import Element
from ...places import Place
from .allowances import Allowances

_MAX_NEAR_MATCHES = 200
_MAX_SHAPES = 1000
# Past this many unwanted additions, the verdict no longer depends on whether the rest match nearly.
_ENOUGH_DAMAGE = 20


class DamageFinder:
    def __init__(self, seed: Element, meaning: Meaning, allowances: Allowances) -> None:
        self._seed = seed
        self._meaning = meaning
        self._allowances = allowances

    def changes_in(self, tree: Element) -> list[Difference]:
        """The differences from the seed that no exception covers, additions not yet counted."""
        grants, covers = self._allowances.grants, self._allowances.covers
        found = compare_places(
            Place(self._seed), Place(tree), self._meaning, lambda place: not grants("removal", place)
        )
        return [difference for difference in found if not covers(difference)]

    def damage_among(self, changes: list[Difference], shown: list[Difference]) -> list[Difference]:
        by_place: dict[Hashable, list[Difference]] = {}
        # An exception stands for the demonstration's own addition, so that one can't be spent twice.
        spend_on_shown = self._allowances.addition_budget()
        for difference in shown:
            if not (isinstance(difference, Added) and spend_on_shown(difference)):
                by_place.setdefault(self._where_is(difference), []).append(difference)
        spend = self._allowances.addition_budget()
        containers = {one.before.key() for one in shown if isinstance(one, Added)}
        unexplained = [
            one
            for one in changes
            if (isinstance(one, Added) and one.before.key() not in containers)
            or not self._is_shown(one, by_place.get(self._where_is(one), []))
        ]
        additions = [one for same in by_place.values() for one in same if isinstance(one, Added)]
        damage: list[Difference] = []
        unwanted = 0
        for one in unexplained:
            if isinstance(one, Added):
                if (unwanted < _ENOUGH_DAMAGE and self._take_near_match(one, additions)) or spend(one):
                    continue
                unwanted += 1
            damage.append(one)
        return damage

    def _where_is(self, difference: Difference) -> Hashable:
        where = (type(difference), difference.before.key())
        if isinstance(difference, Changed):
            return (where, difference.field)
        if isinstance(difference, Removed):
            return (where, difference.member.index)
        return (where, fingerprint(difference.member, self._meaning)) if isinstance(difference, Added) else where

    def _is_shown(self, change: Difference, shown: list[Difference]) -> bool:
        same = shown[0] if shown else None
        if isinstance(change, Reordered):
            return self._keeps_order(change, same if isinstance(same, Reordered) else None)
        if isinstance(change, Changed):
            return isinstance(same, Changed) and self._meaning.same_value(
                change.before, change.field, same.now, change.now
            )
        return bool(shown and shown.pop())

    def _take_near_match(self, change: Added, shown: list[Added]) -> bool:
        if len(shown) > _MAX_NEAR_MATCHES:
            return False
        for index, one in enumerate(shown):
            if one.before.key() == change.before.key() and not any(
                compare_places(one.member, change.member, self._meaning)
            ):
                del shown[index]
                return True
        return False

    def _keeps_order(self, change: Reordered, shown: Reordered | None) -> bool:
        """The members that may not move stand in the seed's order, or in the demonstration's."""
        bound = [pair for pair in change.members if not self._allowances.grants("move", pair[0])]
        for order in [sorted(change.members, key=lambda pair: pair[0].index), *([shown.members] if shown else [])]:
            ranks = {member.index: rank for rank, (member, _) in enumerate(order)}
            if self._looks_in_order([(ranks[member.index], place) for member, place in bound if member.index in ranks]):
                return True
        return False

    def _looks_in_order(self, ranked: list[tuple[int, Place]]) -> bool:
        """Which of two shapes is drawn first can't be seen unless they overlap."""
        if is_ascending([rank for rank, _ in ranked]):
            return True
        if len(ranked) > _MAX_SHAPES:
            return False
        shapes = [(rank, box_of(place, self._meaning)) for rank, place in ranked]
        return all(rank < later or are_apart(box, other) for (rank, box), (later, other) in combinations(shapes, 2))
