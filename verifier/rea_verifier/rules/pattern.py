"""Which elements a rule is about."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from ..elements import child_elements
from ..model import Element, UnreadableError
from ..places import Place, field_of
from ..wildcards import matches_wildcard

_MANY_CHILDREN = 16
_STEP = re.compile(r"([^/\[\]]+)((?:\[!?[@>][^\]]+\])*)(?:/|\Z)")
_CONDITION = re.compile(r"\[(!?)([@>])([^\]=]*)(?:=([^\]]*))?\]")


class _Condition(NamedTuple):
    negated: bool
    on_child: bool
    name: str
    value: str | None


class _Path(NamedTuple):
    from_root: bool
    steps: list[tuple[str, list[_Condition]]]  # the element's own step first


def matches_pattern(pattern: str | list[str], place: Place) -> bool:
    if isinstance(pattern, str):
        return _matches_path(_parse(pattern), place)
    return any(_matches_path(_parse(one), place) for one in pattern)


def matches_tag(pattern: str | list[str], tag: str) -> bool | None:
    """Whether the pattern matches every element with this tag, none, or (None) it depends on more than the tag."""
    alternatives = map(_parse, [pattern] if isinstance(pattern, str) else pattern)
    paths = [path for path in alternatives if matches_wildcard(path.steps[0][0], tag)]
    if not paths:
        return False
    return any(not path.from_root and len(path.steps) == 1 and not path.steps[0][1] for path in paths) or None


class Matcher(dict[str, bool | None]):
    """A pattern for a walk over a whole tree. Indexed by a tag, it gives `matches_tag`, which settles most places."""

    def __init__(self, pattern: str | list[str]) -> None:
        self._pattern = pattern

    def __missing__(self, tag: str) -> bool | None:
        return self.setdefault(tag, matches_tag(self._pattern, tag))

    def matches(self, element: Element, parent: Place | None, index: int) -> bool:
        by_tag = self[element["name"]]
        return matches_pattern(self._pattern, Place(element, parent, index)) if by_tag is None else by_tag


@cache
def _parse(text: str) -> _Path:
    path = _Path(text.startswith("/"), [])
    position = int(path.from_root)
    while position < len(text) or not path.steps:
        step = _STEP.match(text, position)
        if not step:
            raise UnreadableError("bad_rule", f'a rule\'s pattern "{text}" is not well formed')
        conditions = [_Condition(c[1] == "!", c[2] == ">", c[3], c[4]) for c in _CONDITION.finditer(step[2])]
        path.steps.insert(0, (step[1], conditions))
        position = step.end()
    return path


def _matches_path(path: _Path, place: Place) -> bool:
    current: Place | None = place
    for tag, conditions in path.steps:
        if current is None or not matches_wildcard(tag, current.element["name"]):
            return False
        for condition in conditions:
            if _holds(condition, current) == condition.negated:
                return False
        current = current.parent
    return not path.from_root or current is None


def _holds(condition: _Condition, place: Place) -> bool:
    if len(place.element["children"]) < _MANY_CHILDREN:
        return _test(condition, place.element)
    answers = place.answers = place.answers or {}
    if condition not in answers:
        answers[condition] = _test(condition, place.element)
    return answers[condition]


def _test(condition: _Condition, element: Element) -> bool:
    if condition.on_child:
        return any(matches_wildcard(condition.name, child["name"]) for child in child_elements(element))
    held = field_of(element, condition.name)
    return held is not None and (condition.value is None or matches_wildcard(condition.value, held))
