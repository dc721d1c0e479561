"""Walks by local name, since programs give the same elements different prefixes."""

from __future__ import annotations

import re

from ...elements import child_elements, whole_text
from ...model import Element
from ...numerals import parse_decimal
from ..office_attributes import Attributes, local_name

_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")


def every(parent: Element | None, *names: str) -> list[Element]:
    """Every element reached by following these tags down."""
    found = [parent] if parent else []
    for name in names:
        found = [child for holder in found for child in child_elements(holder) if local_name(child["name"]) == name]
    return found


def one(parent: Element | None, *names: str) -> Element | None:
    return next(iter(every(parent, *names)), None)


def attributes_at(parent: Element | None, *names: str) -> Attributes:
    found = one(parent, *names)
    return found["attributes"] if found else {}


def text_at(parent: Element | None, *names: str) -> str:
    return "".join(map(whole_text, every(parent, *names)))


def is_on(value: str | None) -> bool:
    return value in ("1", "true")


def is_off(value: str | None) -> bool:
    return value in ("0", "false")


def decimal(value: str | None) -> float | None:
    return parse_decimal(value or "")


def relationship_id(attributes: Attributes, name: str = "id") -> str | None:
    """The id of the relationship that an element names, such as `r:id` or `r:embed`."""
    return next((value for key, value in attributes.items() if key.endswith(f":{name}")), None)


def string_of(item: Element | None) -> str:
    """A string's text. Control characters and what looks like them are written as `_x000D_`."""
    text = text_at(item, "t") + text_at(item, "r", "t")
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text).replace("\r\n", "\n")
