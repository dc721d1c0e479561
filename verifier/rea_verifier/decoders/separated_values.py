"""CSV and TSV as rows of cells. Rows have no number, so that one inserted row is one new member."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from ..elements import element
from ..model import ContentDecoder, Document, Element, Limits, Reading
from ..readers.failures import past_limit
from .spreadsheet.addresses import column_name

# In the order that breaks a tie: `1,5;2,5` is two numbers with decimal commas.
_SEPARATORS = "\t;,|"
_SAMPLED_LINES = 200
_DECLARATION = re.compile(r"sep=([\t;,|])(?:\r\n?|\n)")
_LINE_END = re.compile(r"\r\n?|\n")


def _text_of(document: Document) -> str | None:
    return document.result.text if isinstance(document.result, Reading) else None


def _accepts(document: Document) -> bool:
    """Nothing in such a file says what it is, so its name does."""
    return document.path.endswith((".csv", ".tsv", ".CSV", ".TSV")) and _text_of(document) is not None


def _decode(document: Document, limits: Limits) -> Element:
    text = _text_of(document) or ""
    has_tabs = document.path.lower().endswith(".tsv") and "\t" in text
    declaration = _DECLARATION.match(text)
    separator = declaration[1] if declaration else "\t" if has_tabs else _separator_of(text)
    rows: list[list[Element | str]] = [[]]
    column = 0
    for count, (field, ends_row) in enumerate(
        _fields_of(text[declaration.end() :] if declaration else text, separator)
    ):
        if count >= limits["elements"]:
            raise past_limit("elements", limits["elements"])
        if field:
            rows[-1].append(element("cell", {"column": column_name(column)}, [field]))
        column = 0 if ends_row else column + 1
        if ends_row:
            rows.append([])
    while rows and not rows[-1]:
        rows.pop()
    return element("table", {"separator": separator}, [element("row", {}, cells) for cells in rows])


def _separator_of(text: str) -> str:
    """The separator that the most lines have equally often, outside quotes."""
    lines = _LINE_END.split(re.sub(r'"[^"]*"', "", text), _SAMPLED_LINES)[:_SAMPLED_LINES]

    def agreeing(separator: str) -> int:
        return max(Counter(line.count(separator) for line in lines if separator in line).values(), default=0)

    best = max(_SEPARATORS, key=agreeing)
    return best if agreeing(best) else ","


def _fields_of(text: str, separator: str) -> Iterator[tuple[str, bool]]:
    """Each field, and whether it ends its row. No text is malformed, as in spreadsheet applications."""
    field_end = re.compile(rf"[{separator}]|\r\n?|\n")
    position, is_open = 0, False
    while position < len(text) or is_open:
        quoted, rest = _read_quoted(text, position + 1) if text.startswith('"', position) else ("", position)
        found = field_end.search(text, rest)
        end, position = found.span() if found else (len(text), len(text))
        is_open = found is not None and found[0] == separator
        yield quoted + text[rest:end], not is_open


def _read_quoted(text: str, start: int) -> tuple[str, int]:
    end = text.find('"', start)
    while end >= 0 and text.startswith('"', end + 1):
        end = text.find('"', end + 2)
    if end < 0:
        end = len(text)
    return _LINE_END.sub("\n", text[start:end].replace('""', '"')), min(end + 1, len(text))


CSV_DECODER = ContentDecoder("csv", _accepts, _decode)
