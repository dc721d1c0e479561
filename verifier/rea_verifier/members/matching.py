"""Whether a member is one that a selector or a partly given member describes."""

from __future__ import annotations

from typing import TypedDict, cast

from ..comparison.meaning import same_numbers, without_characters
from ..elements import child_elements, whole_text
from ..json_values import json_equal
from ..model import Element, Json
from ..numerals import parse_decimal
from ..pointers import matches_selector, parse_selector


class _Terms(TypedDict, total=False):
    equals: str | float
    tolerance: float
    ignoring: str
    starts_with: str
    at_least: float
    at_most: float


class _Partial(TypedDict, total=False):
    name: str
    attributes: dict[str, str | float | None | _Terms]
    text: str
    children: list[_Partial | str]
    in_order: bool
    child_count: int | dict[str, int]


def is_match(member: object, matching: Json, in_tree: bool) -> bool:
    if isinstance(matching, str):
        selector = parse_selector(matching)
        return selector is not None and matches_selector(member, selector, in_tree)
    if not isinstance(member, dict):
        return False
    return _meets(cast(Element, member), cast(_Partial, matching)) if in_tree else _holds_part(member, matching)


def _holds_part(value: Json, part: Json) -> bool:
    if not isinstance(part, dict):
        return json_equal(value, part)
    return isinstance(value, dict) and all(key in value and _holds_part(value[key], part[key]) for key in part)


def _meets(node: Element | str, partial: _Partial | str) -> bool:
    if isinstance(node, str) or isinstance(partial, str):
        return node == partial
    if partial.get("name", node["name"]) != node["name"]:
        return False
    if "text" in partial and whole_text(node).rstrip(" \t") != partial["text"].rstrip(" \t"):
        return False
    if not all(_meets_value(node["attributes"].get(key), one) for key, one in partial.get("attributes", {}).items()):
        return False
    count = partial.get("child_count", {})
    counts = count.items() if isinstance(count, dict) else [(None, count)]
    if any(len(child_elements(node, tag)) != wanted for tag, wanted in counts):
        return False
    return (_meet_in_order if partial.get("in_order") else _meet_in_any_order)(
        node["children"], partial.get("children", [])
    )


def _meets_value(value: str | None, wanted: str | float | None | _Terms) -> bool:
    if wanted is None or value is None or isinstance(wanted, str):
        return value == wanted
    terms: _Terms = wanted if isinstance(wanted, dict) else {"equals": wanted}
    if not value.startswith(terms.get("starts_with", "")):
        return False
    number, equals = parse_decimal(value), terms.get("equals")
    if "at_least" in terms and not (number is not None and number >= terms["at_least"]):
        return False
    if "at_most" in terms and not (number is not None and number <= terms["at_most"]):
        return False
    if equals is None:
        return True
    if not isinstance(equals, str):
        return number is not None and abs(number - equals) <= terms.get("tolerance", 0)
    found, expected = (without_characters(text, terms.get("ignoring", "")) for text in (value, equals))
    return found == expected or ("tolerance" in terms and same_numbers(found, expected, terms["tolerance"]))


def _meet_in_order(children: list[Element | str], wanted: list[_Partial | str]) -> bool:
    remaining = iter(children)
    return all(any(_meets(child, one) for child in remaining) for one in wanted)


def _meet_in_any_order(children: list[Element | str], wanted: list[_Partial | str]) -> bool:
    """A child that meets two of the wanted ones gives way when only it can meet the later."""
    options = [[index for index, child in enumerate(children) if _meets(child, one)] for one in wanted]
    serving: dict[int, int] = {}

    def assign(wish: int, tried: set[int]) -> bool:
        for child in options[wish]:
            if child not in tried:
                tried.add(child)
                if child not in serving or assign(serving[child], tried):
                    serving[child] = wish
                    return True
        return False

    return all(assign(wish, set()) for wish in range(len(wanted)))
