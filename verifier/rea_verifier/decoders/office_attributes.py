"""Small pieces that office decoders build their trees from."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping
from typing import TypeAlias, TypeVar

from ..elements import child_elements, element, first_child
from ..model import Element

Attributes: TypeAlias = dict[str, str]
_Value = TypeVar("_Value")
_Fallback = TypeVar("_Fallback")


def present(attributes: Mapping[str, str | None]) -> Attributes:
    """Without the attributes that are absent or empty."""
    return {name: value for name, value in attributes.items() if value}


def text_element(name: str, attributes: Attributes, text: str) -> Element:
    return element(name, attributes, [text] if text else [])


def local_name(name: str) -> str:
    return name[name.find(":") + 1 :]


def opaque(source: Element) -> Element:
    """Stands for content that a decoder doesn't know, so that a change there is seen."""
    return element("other", {"kind": source["name"], "hash": fingerprint(source)})


def fingerprint(source: Element) -> str:
    return hashlib.sha256(_canonical_form(source).encode()).hexdigest()[:16]


def _canonical_form(source: Element) -> str:
    fields = sorted(f"\0{key}={value}" for key, value in source["attributes"].items() if not key.startswith("xmlns"))
    inside = [child if isinstance(child, str) else _canonical_form(child) for child in source["children"]]
    return f"\x01{source['name']}{''.join(fields)}\x02{''.join(inside)}\x03"


def stated(attributes: Mapping[str, str | None]) -> Attributes:
    """Without the attributes that are absent. An empty one stays, and undoes what it is laid over."""
    return {name: value for name, value in attributes.items() if value is not None}


def either(value: _Value | None, fallback: _Fallback) -> _Value | _Fallback:
    """Unlike `or`, it keeps an empty text and zero."""
    return fallback if value is None else value


def first_of(values: Iterable[_Value | None]) -> _Value | None:
    return next(filter(None, values), None)


def attributes_at(parent: Element | None, *tags: str) -> Attributes:
    """The attributes of the element reached by following these tags down; none when there is no such element."""
    found = first_child(parent, *tags)
    return found["attributes"] if found else {}


def members_of(parent: Element | None, tag: str | None = None) -> list[Element]:
    return child_elements(parent, tag) if parent else []


def with_attributes(member: Element, attributes: Attributes) -> Element:
    return element(member["name"], member["attributes"] | attributes, member["children"])
