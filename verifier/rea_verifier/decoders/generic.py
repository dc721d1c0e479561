"""The decoders that only change a view's shape: text, JSON, key files, XML and archives."""

from __future__ import annotations

import re
from operator import is_
from typing import cast

from ..elements import child_elements, element, own_text
from ..model import ContentDecoder, Document, Element, Json, Limits, Reading, UnreadableError
from ..numerals import format_number
from ..readers.failures import past_limit
from ..readers.keyfile_reader import scan_key_file
from ..rules.rewrite import without_mixed_content
from ..text_encodings import decode_as, split_mark
from .office_archive import refuse_damaged_package

_LINE_ENDS = {"crlf": re.compile(r"\r\n"), "lf": re.compile(r"(?<!\r)\n"), "cr": re.compile(r"\r(?!\n)")}
Groups = dict[str, dict[str, str]]


def in_javascript_order(text: str) -> bytes:
    return text.encode("utf-16-be", "surrogatepass")


def has_shape(document: Document, shape: str) -> bool:
    return isinstance(document.result, Reading) and document.result.shape == shape


def _part(view: Json, key: str) -> object:
    return cast("dict[str, Json]", view)[key]


def _text_element(name: str, attributes: dict[str, str], text: str) -> Element:
    return element(name, attributes, [text] if text else [])


def _line_ends(text: str) -> dict[str, str]:
    kinds = [kind for kind, end in _LINE_ENDS.items() if end.search(text)] or ["none"]
    return {"line_ends": "mixed" if len(kinds) > 1 else kinds[0]}


def _encoding(data: bytes) -> str:
    marked, body = split_mark(data)
    if marked:
        return f"{marked} with mark"
    return "windows-1252" if decode_as("utf-8", body) is None else "utf-8"


def _lines_tree(view: Json) -> Element:
    lines = [line.rstrip(" \t") for line in cast("list[str]", _part(view, "lines"))]
    while lines and not lines[-1]:
        lines.pop()
    return element("text", {}, [_text_element("line", {}, line) for line in lines])


def _value_tree(value: Json, key: str | None = None) -> Element:
    attributes = {} if key is None else {"key": key}
    if value is None:
        return element("null", attributes)
    if isinstance(value, list):
        return element("array", attributes, [_value_tree(item) for item in value])
    if isinstance(value, dict):
        return element("object", attributes, [_value_tree(value[k], k) for k in sorted(value, key=in_javascript_order)])
    if isinstance(value, str):
        return _text_element("string", attributes, value)
    if isinstance(value, bool):
        return element("boolean", attributes, [str(value).lower()])
    return element("number", attributes, [str(value) if isinstance(value, int) else format_number(value)])


def _key_element(name: str, value: str) -> Element:
    return _text_element("key", {"name": name}, value.rstrip(" \t"))


def _groups_tree(view: Json) -> Element:
    groups = cast(Groups, _part(view, "groups"))
    tree = element("keyfile")
    for name in sorted(groups, key=in_javascript_order):
        keys = sorted(groups[name], key=in_javascript_order)
        tree["children"].append(
            element("group", {"name": name}, [_key_element(key, groups[name][key]) for key in keys])
        )
    return tree


def plain_tree(source: Element) -> Element:
    """The element without namespace declarations and the whitespace that lays it out."""
    text, held, attributes = own_text(source), source["children"], source["attributes"]
    kept = child_elements(source) if "\n" in text and not text.strip(" \t\r\n") else held
    children: list[Element | str] = [child if isinstance(child, str) else plain_tree(child) for child in kept]
    if text and len(children) > 1:
        children = without_mixed_content(children)
    if "xmlns" in " ".join(attributes):
        attributes = {k: v for k, v in attributes.items() if k != "xmlns" and not k.startswith("xmlns:")}
    elif len(children) == len(held) and all(map(is_, children, held)):
        return source
    return element(source["name"], attributes, children)


_TREES = {
    "lines": _lines_tree,
    "value": _value_tree,
    "groups": _groups_tree,
    "tree": lambda view: plain_tree(cast(Element, _part(view, "root"))),
}


def _refuse_many_lines(views: list[Json], limits: Limits) -> None:
    """Each line becomes an element, which takes five times its memory."""
    if sum(len(cast("list[str]", _part(view, "lines"))) for view in views) > limits["elements"]:
        raise past_limit("elements", limits["elements"])


def _decode_view(document: Document, limits: Limits) -> Element:
    reading = cast(Reading, document.result)
    _refuse_many_lines([reading.view] if reading.shape == "lines" else [], limits)
    tree = _TREES[reading.shape](reading.view)
    if reading.shape != "lines":
        return tree
    return element("text", {**_line_ends(reading.text or ""), "encoding": _encoding(document.data)}, tree["children"])


def _decode_key_file(document: Document, _: Limits) -> Element:
    text = cast(Reading, document.result).text or ""
    groups: dict[str, Element] = {}
    comments: list[Element] = []
    group = ""
    for kind, name, value in scan_key_file(text):
        if kind == "comment":
            comments.append(element("comment", {}, [value.rstrip(" \t")]))
        elif kind != "other":
            group = name if kind == "group" else group
            keys = groups.setdefault(group, element("group", {"name": group}))["children"]
            if kind == "key":
                keys.append(_key_element(name, value))
    return element("keyfile", _line_ends(text), [*groups.values(), *comments])


def _entry_element(entry: dict[str, Json]) -> Element:
    name, digest = str(entry["name"]), entry["sha256"]
    if tree_of := _TREES.get(str(entry["shape"])):
        return element("entry", {"name": name}, [tree_of(entry["view"])])
    if digest is None:
        failure = cast("dict[str, str]", entry["view_error"] or {"code": "not_read", "cause": "it was not read"})
        raise UnreadableError(failure["code"], f"its entry {name}: {failure['cause']}")
    return element("entry", {"name": name, "sha256": str(digest)})


def _decode_archive(document: Document, limits: Limits) -> Element:
    refuse_damaged_package(document)
    entries = cast("list[dict[str, Json]]", _part(cast(Reading, document.result).view, "entries"))
    files = [entry for entry in entries if not str(entry["name"]).endswith("/")]
    _refuse_many_lines([entry["view"] for entry in files if entry["shape"] == "lines"], limits)
    files.sort(key=lambda entry: in_javascript_order(str(entry["name"])))
    return element("archive", {}, [_entry_element(entry) for entry in files])


GENERIC_DECODERS = [
    ContentDecoder("text", lambda document: has_shape(document, "lines"), _decode_view),
    ContentDecoder("json", lambda document: has_shape(document, "value"), _decode_view),
    ContentDecoder("keyfile", lambda document: has_shape(document, "groups"), _decode_key_file),
    ContentDecoder("xml", lambda document: has_shape(document, "tree"), _decode_view),
    ContentDecoder("archive", lambda document: has_shape(document, "entries"), _decode_archive),
]
