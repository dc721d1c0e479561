"""Reads what one paragraph holds."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ...elements import child_elements, descendants, first_child, normalize_space, whole_text
from ...model import Element
from ...written_children import written_children
from ..office_attributes import first_of, members_of, opaque
from ..office_measures import integer
from ..prose.blocks import note
from ..prose.paragraph import ParagraphBuilder, comment, field, plain_text
from .drawing import read_drawing
from .look import Look

if TYPE_CHECKING:
    from .text import OdfText

# Fields whose text the application computes.
_FIELDS = {
    "text:page-number": "page number",
    "text:page-count": "page count",
    "text:word-count": "word count",
    "text:date": "date",
    "text:time": "time",
    "text:creation-date": "date created",
    "text:modification-date": "date saved",
    "text:title": "title",
    "text:subject": "subject",
    "text:initial-creator": "author",
    "text:author-name": "author",
    "text:creator": "author",
    "text:file-name": "file name",
    "text:chapter": "chapter",
    "text:sequence": "sequence",
    "text:bookmark-ref": "reference",
    "text:reference-ref": "reference",
    "text:sequence-ref": "reference",
    "text:note-ref": "reference",
}
_CHARACTERS = {"text:tab": "\t", "text:line-break": "\n"}
_CHANGES = {"text:insertion": "inserted", "text:deletion": "deleted"}
_SPACES = re.compile(r"[ \t\r\n]+")


class TrackedChanges:
    """`current` is the one that the text being read is in. It may go on over many paragraphs."""

    def __init__(self, body: Element) -> None:
        self.current: str | None = None
        self.by_id = {
            region["attributes"].get("text:id", region["attributes"].get("xml:id")): first_of(child_elements(region))
            for region in members_of(first_child(body, "text:tracked-changes"))
        }


class InlineReader:
    def __init__(self, text: OdfText, builder: ParagraphBuilder) -> None:
        self._text = text
        self._builder = builder
        # Written spaces collapse into one, and into none at the start.
        self._after_space = True

    def read(self, parent: Element, look: Look, link: str | None = None) -> None:
        for child in written_children(parent):
            if isinstance(child, str):
                collapsed = _SPACES.sub(" ", child)
                self._write(collapsed.removeprefix(" ") if self._after_space else collapsed, look, link)
                self._after_space = collapsed.endswith(" ")
            elif child["name"] == "text:span":
                self.read(child, look.with_style("text", child["attributes"].get("text:style-name")), link)
            elif child["name"] == "text:a":
                self.read(child, look, child["attributes"].get("xlink:href"))
            elif not (child["name"] == "text:soft-page-break" or self._mark(child) or self._change(child, look)):
                self._member(child, look, link)

    def _member(self, source: Element, look: Look, link: str | None) -> None:
        name, attributes = source["name"], source["attributes"]
        if name not in _FIELDS and name != "text:note" and not name.startswith("draw:") and source["children"]:
            return self.read(source, look, link)
        self._after_space = False
        if name == "text:s":
            count = max(integer(attributes.get("text:c"), 1), 0)
            self._text.budget.spend(count)
            self._write(" " * count, look, link)
        elif name in _CHARACTERS:
            self._write(_CHARACTERS[name], look, link)
        elif name in _FIELDS:
            number_format = attributes.get("style:num-format")
            self._builder.inline(field(_FIELDS[name], None if number_format == "1" else number_format))
        elif name == "text:note":
            kind = "endnote" if attributes.get("text:note-class") == "endnote" else "footnote"
            self._builder.inline(note(kind, self._text.blocks(members_of(first_child(source, "text:note-body")))))
        else:
            for member in read_drawing(self._text, source) if name.startswith("draw:") else [opaque(source)]:
                self._builder.place(member)

    def _write(self, characters: str, look: Look, link: str | None) -> None:
        self._builder.text(characters, look.run, link, self._text.changes.current)

    def _mark(self, source: Element) -> bool:
        name, attributes = source["name"], source["attributes"]
        kind = "comment" if name.startswith("office:") else "bookmark"
        mark = f"{kind} {attributes.get('text:name', attributes.get('office:name', ''))}"
        if name in ("text:bookmark", "text:bookmark-start"):
            self._builder.bookmark(attributes.get("text:name", ""), mark)
        elif name == "office:annotation":
            self._builder.attach(read_comment(self._text, source), mark)
            self._builder.start_mark(mark)
        elif name in ("text:bookmark-end", "office:annotation-end"):
            self._builder.end_mark(mark)
        else:
            return False
        return True

    def _change(self, source: Element, look: Look) -> bool:
        """Deleted text is kept apart from where it stood, and is read once, so that no change can hold itself."""
        name, key, changes = source["name"], source["attributes"].get("text:change-id"), self._text.changes
        change = changes.by_id.get(key)
        if name in ("text:change-start", "text:change-end"):
            changes.current = _CHANGES.get(change["name"]) if change and name == "text:change-start" else None
        elif name != "text:change":
            return False
        elif change:
            del changes.by_id[key]
            paragraphs = [member for member in descendants(change) if member["name"] in ("text:p", "text:h")]
            self._builder.text("\n".join(map(_deleted_text, paragraphs)), look.run, None, "deleted")
            self._after_space = False
        return True


def read_comment(text: OdfText, source: Element) -> Element:
    paragraphs = [member for member in child_elements(source) if member["name"] in ("text:p", "text:list")]
    author = normalize_space(whole_text(first_child(source, "dc:creator") or ""))
    return comment(plain_text(text.blocks(paragraphs)), author, source["attributes"].get("loext:resolved") == "true")


def _deleted_text(node: Element | str) -> str:
    if isinstance(node, str):
        return node
    if node["name"] in ("text:p", "text:h", "text:span", "text:a"):
        return "".join([_deleted_text(child) for child in written_children(node)])
    return " " if node["name"] == "text:s" else _CHARACTERS.get(node["name"], "")
