"""Builds the XML view's tree with expat. Its handlers run for every element, so they do as little as they can."""

from __future__ import annotations

from xml.parsers import expat

from ..model import Element, Limits, UnreadableError
from ..written_children import only_elements
from .failures import malformed, past_limit

_MAX_NAMES = 50_000


class _Truncated(Exception):
    pass


def build_tree(source: bytes, limits: Limits, attribute_limit: int) -> tuple[Element, bool]:
    """The root of a UTF-8 document that has no prolog left, and whether it was cut at a limit."""
    # The finished children of all open elements, in order; each open element knows where its own start.
    nodes: list[Element | str] = []
    opened: list[tuple[str, dict[str, str], int, str]] = [("", {}, 0, "default")]
    names: dict[str, str] = {}
    elements_left, attributes_left, depth = limits["elements"], attribute_limit, limits["depth"]

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal elements_left, attributes_left
        if len(names) > _MAX_NAMES:
            raise UnreadableError("too_many", f"it uses more than the limit of {_MAX_NAMES} different names")
        elements_left -= 1
        attributes_left -= len(attributes)
        if elements_left < 0 or attributes_left < 0:
            raise _Truncated
        if len(opened) > depth:
            raise past_limit("depth", depth)
        opened.append((name, attributes, len(nodes), attributes.get("xml:space", opened[-1][3])))

    def end(_name: str) -> None:
        name, attributes, first, space = opened.pop()
        children = nodes[first:]
        if len(children) > 1 and space != "preserve":
            children = _without_layout(children)
        nodes[first:] = ({"name": name, "attributes": attributes, "children": children},)

    parser = _new_parser(len(source), names)
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, nodes.append
    truncated = _parse(parser, source)
    while len(opened) > 1:
        end("")
    if not nodes or isinstance(nodes[0], str):
        raise malformed("XML", "it holds no element")
    return nodes[0], truncated


def _new_parser(size: int, names: dict[str, str]) -> expat.XMLParserType:
    parser = expat.ParserCreate("utf-8", intern=names)
    # With room for the whole document, each stretch of text arrives in one piece.
    parser.buffer_size = size + 1
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_doctype
    return parser


def _parse(parser: expat.XMLParserType, source: bytes) -> bool:
    try:
        parser.Parse(source, True)
    except _Truncated:
        return True
    except expat.ExpatError as error:
        raise malformed("XML", str(error)) from None
    return False


def _refuse_doctype(*_declaration: object) -> None:
    raise malformed("XML", "a DOCTYPE is broken or misplaced")


def _without_layout(children: list[Element | str]) -> list[Element | str]:
    """Whitespace between child elements is layout, unless the element holds other text too."""
    texts = [child for child in children if type(child) is str]
    if not texts or "".join(texts).strip(" \t\r\n"):
        return children
    return only_elements(children)
