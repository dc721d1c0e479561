"""Small walks that accept an absent element."""

from __future__ import annotations

from ...elements import child_elements, first_child, whole_text
from ...model import Element
from ..office_attributes import Attributes


def listed(parent: Element | None, tag: str) -> list[Element]:
    """The children of the element with this tag."""
    holder = first_child(parent, tag)
    return child_elements(holder) if holder else []


def attributes_of(parent: Element | None, *tags: str) -> Attributes:
    found = first_child(parent, *tags)
    return found["attributes"] if found else {}


def text_at(parent: Element | None, *tags: str) -> str:
    return whole_text(first_child(parent, *tags) or "")
