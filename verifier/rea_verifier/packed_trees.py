"""The trees that a verifier embeds. src/bundle/verifier/packed-trees.ts packs them, and describes their form."""

from __future__ import annotations

import base64
import json
import zlib
from typing import NotRequired, TypedDict, cast

from .model import Element


class PackedTree(TypedDict):
    base: NotRequired[int]
    data: str


class _Patch(TypedDict):
    of: int
    name: str
    attributes: dict[str, str]
    pieces: list[Element | str | list[int] | _Patch]


class PackedTrees:
    """Unpacks each tree when a check first asks for it."""

    def __init__(self, packed: list[PackedTree]) -> None:
        self._packed = packed
        self._roots: dict[int, Element] = {}

    def root(self, position: int) -> Element:
        if position not in self._roots:
            packed = self._packed[position]
            data = json.loads(zlib.decompress(base64.b64decode(packed["data"])))
            self._roots[position] = _patched(self.root(packed["base"]), data) if "base" in packed else data
        return self._roots[position]


def _patched(base: Element, patch: _Patch) -> Element:
    children: list[Element | str] = []
    for piece in patch["pieces"]:
        if isinstance(piece, list):
            children += base["children"][piece[0] : piece[1]]
        elif isinstance(piece, dict) and "pieces" in piece:
            inner = cast(_Patch, piece)
            children.append(_patched(cast(Element, base["children"][inner["of"]]), inner))
        else:
            children.append(cast("Element | str", piece))
    return {"name": patch["name"], "attributes": patch["attributes"], "children": children}
