"""Notes, indexes, tables, pages, and the text document that holds them."""

from __future__ import annotations

import base64
import hashlib
import re
from collections.abc import Mapping, Sequence

from ...elements import child_elements, element, normalize_space, own_text, whole_text
from ...model import Element
from ..office_attributes import fingerprint, first_of, present, text_element, with_attributes
from .formatting import centimetres, flag

_PAGE_NUMBER = re.compile(r"\t[0-9ivxlc, ]*\Z")


def settled(blocks: list[Element]) -> list[Element]:
    """Without the blank paragraphs that show nothing: those at the end, and those before a page break."""
    kept: list[Element] = []
    nothing_follows = True
    for block in reversed(blocks):
        if not (nothing_follows and block["attributes"].get("role") == "blank" and not block["children"]):
            nothing_follows = block["name"] == "page_break"
            kept.append(block)
    return kept[::-1]


def note(kind: str, blocks: list[Element]) -> Element:
    """Applications put a tab or a space between a note's number and its text."""
    kept = settled(blocks)
    run = first_of(child_elements(kept[0])) if kept else None
    if run and run["name"] == "run":
        text = own_text(run).lstrip(" \t")
        opening = [element("run", run["attributes"], [text])] if text else []
        kept[0] = element(kept[0]["name"], kept[0]["attributes"], [*opening, *kept[0]["children"][1:]])
    return element(kind, {}, [*kept])


def index(blocks: list[Element]) -> Element:
    """An index's entries without their page numbers, which follow from the layout."""
    texts = ["".join(map(whole_text, child_elements(block, "run"))) for block in blocks]
    entries = [normalize_space(_PAGE_NUMBER.sub("", text)) for text in texts]
    return element("index", {}, [text_element("entry", {}, entry) for entry in entries if entry])


def cell(columns: int, rows: int, fill: str | None, vertical_align: str | None, blocks: list[Element]) -> Element:
    attributes = {
        "column_span": str(columns) if columns > 1 else "",
        "row_span": str(rows) if rows > 1 else "",
        "fill": "" if fill == "#ffffff" else fill,
        "vertical_align": vertical_align if vertical_align in ("middle", "bottom") else "",
    }
    return element("cell", present(attributes), [*settled(blocks)])


def table_row(cells: list[Element]) -> Element:
    """Cells are numbered, since nothing else names an empty one."""
    return element("row", {}, [with_attributes(one, {"column": str(place)}) for place, one in enumerate(cells, 1)])


def table(rows: list[Element], widths: Sequence[float | None], borders: bool | None) -> Element:
    attributes = {
        "widths": " ".join(f"{centimetres(width or 0)}" for width in widths),
        "borders": "" if borders is None else flag(borders),
    }
    return element("table", present(attributes), [*rows])


def page(lengths: Mapping[str, float | None], columns: str, fill: str | None, margins: list[Element]) -> Element:
    """`lengths` are in points. An empty header or footer is none."""
    attributes = {name: centimetres(length) for name, length in lengths.items()}
    orientation = "landscape" if (lengths["width"] or 0) > (lengths["height"] or 0) else "portrait"
    attributes |= {"orientation": orientation, "columns": columns, "fill": "" if fill == "#ffffff" else fill}
    return element("page", present(attributes), [margin for margin in margins if margin["children"]])


def text_document(properties: list[Element], pages: list[Element], blocks: list[Element]) -> Element:
    body = settled(blocks)
    start = next((place for place, block in enumerate(body) if block["name"] != "page_break"), 0)
    return element("document", {}, [*properties, *distinct(pages), *body[start:]])


def distinct(members: list[Element]) -> list[Element]:
    return list({fingerprint(member): member for member in members}.values())


def embedded_hash(written: str) -> str:
    """The hash of a picture kept as base64, equal to that of the same picture kept as an entry."""
    digits = re.sub("[^A-Za-z0-9+/]", "", written)
    data = base64.b64decode((digits[:-1] if len(digits) % 4 == 1 else digits) + "==")
    return hashlib.sha256(data).hexdigest()[:16]
