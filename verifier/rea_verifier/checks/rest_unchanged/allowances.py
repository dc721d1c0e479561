"""An `except` list, resolved in the seed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import cast

from ...comparison.compare import Added, Changed, Difference, Removed
from ...members.locate import CHILDREN, locate
from ...members.matching import is_match
from ...model import Element, Json
from ...places import TEXT, Place

Entry = dict[str, Json]


class Allowances:
    def __init__(self, seed: Element, exceptions: list[Entry]) -> None:
        self.unresolved: list[str] = []
        self._granted: set[tuple[str, str, str | None]] = set()
        self._additions: dict[str, list[Entry]] = {}
        for exception in exceptions:
            pointer, allow = str(exception.get("pointer", "/root")), str(exception.get("allow", "change"))
            located = locate(seed, pointer)
            if not located:
                self.unresolved.append(pointer)
            elif allow == "addition":
                self._additions.setdefault(located.place.key(), []).append(exception)
            else:
                self._granted.add((allow, located.place.key(), located.field))
        self._kinds = {allow for allow, _, _ in self._granted}

    def grants(self, allow: str, place: Place) -> bool:
        """An entry that points at `children` grants it to each of them."""
        if allow not in self._kinds:
            return False
        to_all = place.parent is not None and (allow, place.parent.key(), CHILDREN) in self._granted
        return to_all or (allow, place.key(), None) in self._granted

    def _frees(self, place: Place, field: str | None = None) -> bool:
        return "change" in self._kinds and ("change", place.key(), field) in self._granted

    def covers(self, difference: Difference) -> bool:
        """Whether a change or a removal is allowed. Additions are counted, and moves are judged together."""
        if isinstance(difference, Removed) and any(
            self.grants(one, difference.member) for one in ("removal", "change")
        ):
            return True
        if isinstance(difference, Changed) and self._frees(difference.before, difference.field):
            return True
        is_content = not isinstance(difference, Changed) or difference.field == TEXT
        place: Place | None = difference.before
        while place:
            if self._frees(place) or (is_content and self._frees(place, CHILDREN)):
                return True
            place, is_content = place.parent, True
        return False

    def addition_budget(self) -> Callable[[Added], bool]:
        """A function that spends one allowed addition on a new member, and says whether there was one."""
        spent: Counter[int] = Counter()

        def spend(added: Added) -> bool:
            for exception in self._additions.get(added.before.key(), []):
                fits = "matching" not in exception or is_match(added.member.element, exception["matching"], True)
                if fits and spent[id(exception)] < cast(int, exception.get("count", 1)):
                    spent[id(exception)] += 1
                    return True
            return False

        return spend
