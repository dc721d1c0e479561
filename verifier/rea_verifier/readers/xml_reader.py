"""XML, named as the document spells it."""

from __future__ import annotations

import re
from typing import cast

from ..model import FormatReader, Json, Reading, ReadRequest, UnreadableError
from ..text_encodings import ENCODING_LABELS, decode_as, decode_text, split_mark
from .budget import scaled_by_elements
from .detection import format_by_name, opening
from .failures import malformed
from .text_reader import read_or_text, with_line_feeds
from .xml_entities import expand_entities
from .xml_prolog import read_prolog
from .xml_tree import build_tree

_DECLARED_ENCODING = re.compile(r"""<\?xml[ \t\r\n][^>]*?encoding[ \t\r\n]*=[ \t\r\n]*["']([-.\w]+)["']""", re.ASCII)
_FORBIDDEN = [chr(code) for code in [*range(0x20), 0xFFFE, 0xFFFF] if chr(code) not in "\t\n\r"]
_ATTRIBUTES_IN_A_TAG = 10_000
_CROWDED_TAG = re.compile(
    rf"""<(?=[^<]{{{_ATTRIBUTES_IN_A_TAG}}})(?:[^<>"']++(?:"[^<"]*+"|'[^<']*+')){{{_ATTRIBUTES_IN_A_TAG + 1}}}"""
)
_ATTRIBUTES_PER_ELEMENT = 3
_VALUES_PER_ELEMENT = 3
_REFERENCES_PER_VALUE = 2


def _accepts(name: str, data: bytes) -> bool:
    start = opening(data)
    named = format_by_name(name) == "xml"
    if start.startswith("<?xml") or (named and start.startswith("<")):
        return True
    return (start.startswith("<") or (named and start != "")) and decode_text(data) is not None


def _read(request: ReadRequest) -> Reading:
    return read_or_text(request, lambda: _read_tree(request), opening(request.data).startswith("<?xml"))


def _read_tree(request: ReadRequest) -> Reading:
    limits = request.limits
    source, doctype = _without_prolog(request)
    attribute_limit = scaled_by_elements(_ATTRIBUTES_PER_ELEMENT, limits)
    elements = min(source.count(b"<") - source.count(b"</"), limits["elements"])
    attributes = min(source.count(b"="), attribute_limit)
    request.spend(_VALUES_PER_ELEMENT * elements + attributes + source.count(b"&") // _REFERENCES_PER_VALUE)
    root, truncated = build_tree(source, limits, attribute_limit)
    view = {"root": root, **({"doctype": doctype} if doctype else {}), "truncated": truncated}
    return Reading("xml", "tree", cast(Json, view))


def _without_prolog(request: ReadRequest) -> tuple[bytes, Json]:
    """The document as expat is given it. Blank lines stand for the prolog, so that errors name the right line."""
    text = _decode(request.data)
    prolog = read_prolog(text)
    blank = b" " + b"\n" * text.count("\n", 0, prolog.end)
    text = text[prolog.end :]
    if prolog.entities:
        text = expand_entities(text, prolog.entities, request.spend)
    # expat builds all of a tag's attributes before any handler could stop it.
    if _CROWDED_TAG.search(text):
        raise UnreadableError("too_many", f"a tag holds more than the limit of {_ATTRIBUTES_IN_A_TAG} attributes")
    return blank + text.encode(), prolog.doctype


def _decode(data: bytes) -> str:
    marked, body = split_mark(data)
    encoding = marked or _declared_encoding(data)
    text = decode_as(encoding or "utf-8", body)
    if text is None and encoding is None:
        text = decode_as("windows-1252", body)
    if text is None:
        raise malformed("XML", f"its bytes are not the {encoding} that it declares")
    if any(character in text for character in _FORBIDDEN):
        raise malformed("XML", "it holds a control character")
    return with_line_feeds(text)


def _declared_encoding(data: bytes) -> str | None:
    declared = _DECLARED_ENCODING.match(opening(data))
    if declared and declared[1].lower() not in ENCODING_LABELS:
        raise UnreadableError("unsupported", f"it declares the encoding {declared[1]}, which rea does not read")
    return ENCODING_LABELS[declared[1].lower()] if declared else None


XML_READER = FormatReader("xml", _accepts, _read)
