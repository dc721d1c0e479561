"""Reads what one paragraph holds."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ...elements import element, first_child, normalize_space, whole_text
from ...model import Element
from ..office_attributes import Attributes, either, opaque, text_element
from ..ooxml_drawing import chosen_children
from ..prose.blocks import note
from ..prose.formatting import run_format
from ..prose.paragraph import ParagraphBuilder, comment, plain_text
from .drawing import read_drawing
from .properties import stated_run, value_of

if TYPE_CHECKING:
    from .text import DocxText

_CHARACTERS = {
    "w:tab": "\t",
    "w:ptab": "\t",
    "w:br": "\n",
    "w:cr": "\n",
    "w:noBreakHyphen": "\u2011",
    "w:softHyphen": "\u00ad",
}
_CHANGES = {"w:ins": "inserted", "w:moveTo": "inserted", "w:del": "deleted", "w:moveFrom": "deleted"}
_NOISE_IN_RUN = re.compile(r"w:(?:rPr|lastRenderedPageBreak|\w+Ref|delInstrText)", re.ASCII)


class InlineReader:
    def __init__(self, text: DocxText, builder: ParagraphBuilder, inherited: Attributes) -> None:
        self._text = text
        self._builder = builder
        self._inherited = inherited

    def read(self, parent: Element, link: str | None = None, change: str | None = None) -> None:
        for source in chosen_children(parent):
            name, attributes = source["name"], source["attributes"]
            if name == "w:r":
                self._run(source, link, change)
            elif name == "w:hyperlink":
                self.read(source, self._address(attributes), change)
            elif name == "w:fldSimple":
                self._text.fields.begin(attributes.get("w:instr", ""))
                self._field_mark("separate")
                self.read(source, link, change)
                self._field_mark("end")
            elif name.startswith("m:"):
                self._builder.inline(text_element("object", {}, normalize_space(whole_text(source))))
            elif not (self._mark(name, attributes) or name.endswith("Pr")):
                self.read(source, link, _CHANGES.get(name, change))

    def _mark(self, name: str, attributes: Attributes) -> bool:
        mark = f"{'bookmark' if name.startswith('w:bookmark') else 'w:comment'} {attributes.get('w:id', '')}"
        if name == "w:bookmarkStart":
            self._builder.bookmark(attributes.get("w:name", ""), mark)
        elif name == "w:commentRangeStart":
            self._builder.start_mark(mark)
        elif name in ("w:bookmarkEnd", "w:commentRangeEnd"):
            self._builder.end_mark(mark)
        else:
            return False
        return True

    def _address(self, attributes: Attributes) -> str:
        part, anchor = self._text.part, attributes.get("w:anchor")
        return (part.ooxml.target(part.name, attributes.get("r:id")) or "") + (f"#{anchor}" if anchor else "")

    def _field_mark(self, kind: str | None) -> None:
        fields = self._text.fields
        if kind == "begin":
            return fields.begin()
        if made := fields.show():
            self._builder.inline(made)
        if kind == "end":
            fields.end()

    def _run(self, run: Element, link: str | None, change: str | None) -> None:
        styles, direct = self._text.styles, first_child(run, "w:rPr")
        of_style = styles.properties("character", value_of(direct, "w:rStyle"))
        shown = run_format(self._inherited | of_style | stated_run(direct, styles.theme))
        for source in chosen_children(run):
            name, current = source["name"], self._text.fields.current
            kind = source["attributes"].get("w:type", "") if name == "w:br" else ""
            characters = whole_text(source) if name in ("w:t", "w:delText") else _CHARACTERS.get(name)
            if name == "w:fldChar":
                self._field_mark(source["attributes"].get("w:fldCharType"))
            elif not current.shown:
                current.code.append(whole_text(source) if name == "w:instrText" else "")
            elif kind in ("page", "column"):
                self._builder.break_at(kind)
            elif characters is None:
                self._object(source)
            elif not current.hides_text:
                self._builder.text(characters, shown, either(link, current.link), change)

    def _object(self, source: Element) -> None:
        name = source["name"]
        if name.endswith("Reference"):
            self._note(name.removesuffix("Reference"), source["attributes"].get("w:id", ""))
        elif not _NOISE_IN_RUN.fullmatch(name):
            for member in read_drawing(self._text, source) if name == "w:drawing" else [opaque(source)]:
                self._builder.place(member)

    def _note(self, tag: str, number: str) -> None:
        """A note is read once, however often the text refers to it."""
        key = f"{tag} {number}"
        text, source = self._text.notes.pop(key, (self._text, element(tag)))
        blocks = text.blocks(source)
        if tag == "w:comment":
            self._builder.attach(comment(plain_text(blocks), source["attributes"].get("w:author")), key)
        else:
            self._builder.inline(note("endnote" if tag == "w:endnote" else "footnote", blocks))
