"""Makes a document's content view."""

from __future__ import annotations

from typing import cast

from .decoders import DECODERS
from .model import Content, Document, Failure, Json, Limits, Reading, RuleBook, UnreadableError
from .pointers.places import field
from .rules.apply import apply_rules


def decode_content(document: Document, limits: Limits, book: RuleBook) -> Content | Failure:
    result = document.result
    decoder = next((one for one in DECODERS if one.accepts(document)), None)
    if decoder is None:
        return Failure("no_decoder", f"{result.format} has no content view") if isinstance(result, Reading) else result
    if isinstance(result, Reading) and is_truncated(result.shape, result.view):
        return Failure("too_many", "it is past the limit on elements or lines, so its view is truncated")
    rules = [*book["formats"].get(decoder.name, []), *book["files"].get(document.path, [])]
    try:
        root = apply_rules(decoder.decode(document, limits), rules)
    except UnreadableError as error:
        return Failure(error.code, error.cause)
    return Content(decoder.name, root, rules)


def is_truncated(shape: Json, view: Json) -> bool:
    """Whether the view, or any view inside it, holds only part of the file."""
    if shape == "tables":
        return any(field(table, "truncated") for table in cast("dict[str, Json]", field(view, "tables")).values())
    if shape in ("lines", "tree", "entries") and field(view, "truncated"):
        return True
    entries = cast("list[Json]", field(view, "entries")) if shape == "entries" else []
    return any(is_truncated(field(entry, "shape"), field(entry, "view")) for entry in entries)
