"""What one comparison of two trees keeps from level to level."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from ..places import Place
from .fingerprint import fingerprint
from .meaning import Meaning

_MOST_IN_A_GROUP = 40_000
_MOST_IN_ALL = 400_000
_FREE_FOR_A_MEMBER = 2


class Comparison:
    def __init__(self, meaning: Meaning, may_be_edited: Callable[[Place], bool]) -> None:
        self.meaning = meaning
        self.may_be_edited = may_be_edited
        self._prints: dict[int, Hashable] = {}
        self._weighings_left = _MOST_IN_ALL

    def fingerprint(self, place: Place) -> Hashable:
        return fingerprint(place, self.meaning, self._prints)

    def is_renamable(self, place: Place) -> bool:
        """Whether a member may be paired with one that has another identity."""
        rule = self.meaning.identity_rule(place)
        return not (rule and rule.get("fixed"))

    def may_weigh(self, ours: int, theirs: int) -> bool:
        """Weighing each of so many members against each of so many others takes square time, so it is rationed."""
        weighings = ours * theirs
        if weighings > _MOST_IN_A_GROUP:
            return False
        if weighings <= _FREE_FOR_A_MEMBER * (ours + theirs):
            return True
        if weighings > self._weighings_left:
            return False
        self._weighings_left -= weighings
        return True
