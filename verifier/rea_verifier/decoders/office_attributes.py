"""Small pieces that office decoders build their trees from."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from typing import TypeAlias

from ..elements import element
from ..model import Element

Attributes: TypeAlias = dict[str, str]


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
