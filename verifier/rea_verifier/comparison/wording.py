"""A difference as a user would put it."""

from __future__ import annotations

import json
import re

from ..elements import normalize_space, whole_text
from ..places import TEXT, Place
from .compare import Added, Changed, Difference, Reordered
from .meaning import Meaning

_MAX_VALUE = 80


def say_difference(difference: Difference, meaning: Meaning) -> str:
    if isinstance(difference, Changed):
        name = _say_place(difference.before, meaning)
        subject = name if difference.field in (TEXT, "value") else f"{difference.field} of {name}"
        return f"{subject} was {_say_value(difference.was)}, is {_say_value(difference.now)}"
    if isinstance(difference, Reordered):
        return f"the order in {_say_place(difference.before, meaning)} changed"
    return f"{_say_place(difference.member, meaning)} was {'added' if isinstance(difference, Added) else 'removed'}"


def _say_place(place: Place, meaning: Meaning, is_last: bool = True) -> str:
    if place.parent is None:
        return "the document" if is_last else ""
    above = _say_place(place.parent, meaning, is_last=False)
    name = _name_of(place, meaning) or (place.element["name"] if is_last else "")
    if not name or (above and place.element["name"] == "run"):
        return above
    rule = meaning.identity_rule(place)
    return above + (rule.get("join", " > ") if rule else " > ") + name if above else name


def _name_of(place: Place, meaning: Meaning) -> str:
    held, rule = place.element["attributes"], meaning.identity_rule(place)
    if rule and (label := re.sub(r"\{([^}]+)\}", lambda field: held.get(field[1], ""), rule.get("label", ""))):
        return label
    name = ", ".join(filter(None, map(held.get, rule.get("by", []) if rule else ["name"])))
    if not name and any(isinstance(child, str) or child["name"] == "run" for child in place.element["children"]):
        name = normalize_space(whole_text(place.element))
    return f"{place.element['name']} {_say_value(name)}" if name else ""


def _say_value(value: str | None) -> str:
    if value is None:
        return "not set"
    short = value if len(value) <= _MAX_VALUE else value[: _MAX_VALUE - 1] + "…"
    return short if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", short) else json.dumps(short, ensure_ascii=False)
