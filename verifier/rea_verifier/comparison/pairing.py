"""Two lists of siblings, on their way to being paired."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

from ..places import Place
from .sequences import Match

Pair = tuple[Place, Place]


class Pairing:
    def __init__(self, removed: list[Place], added: list[Place]) -> None:
        self.pairs: list[Pair] = []
        self.removed = removed
        self.added = added

    @property
    def open(self) -> bool:
        return bool(self.removed and self.added)

    def take(self, pairs: list[Pair]) -> None:
        self.pairs.extend(pairs)
        taken = {place for pair in pairs for place in pair}
        self.removed = [place for place in self.removed if place not in taken]
        self.added = [place for place in self.added if place not in taken]

    def take_by_key(
        self,
        key_of: Callable[[Place], Hashable | None],
        match: Callable[[Sequence[Hashable], Sequence[Hashable]], list[Match]],
    ) -> None:
        if not self.open:
            return
        ours = [(place, key) for place in self.removed if (key := key_of(place)) is not None]
        theirs = [(place, key) for place in self.added if (key := key_of(place)) is not None]
        matches = match([key for _, key in ours], [key for _, key in theirs])
        self.take([(ours[x][0], theirs[y][0]) for x, y in matches])
