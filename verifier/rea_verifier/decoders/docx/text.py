"""Reads the paragraphs and tables of one part of a Word document."""

from __future__ import annotations

from ...elements import first_child
from ...model import Element
from ..office_attributes import Attributes, opaque
from ..ooxml_drawing import DrawingPart
from ..prose.blocks import index
from ..prose.paragraph import ParagraphBuilder, page_break
from .content import content_of
from .fields import Fields
from .inline import InlineReader
from .properties import stated_paragraph, value_of
from .styles import DocxStyles
from .table import read_table


class DocxText:
    def __init__(self, part: DrawingPart, styles: DocxStyles) -> None:
        self.part = part
        self.styles = styles
        self.fields = Fields()
        # Each footnote, endnote and comment, with the reader of its part.
        self.notes: dict[str, tuple[DocxText, Element]] = {}
        # Each section's `w:sectPr`, with the break that ends it.
        self.sections: list[tuple[Element, Element]] = []

    def blocks(self, parent: Element | None, of_table: Attributes | None = None) -> list[Element]:
        """`of_table` is what the table's style gives the paragraphs of this cell."""
        blocks: list[Element] = []
        entries: list[Element] = []
        for source in content_of(parent):
            was_in_index, begun = self.fields.open_indexes > 0, self.fields.indexes_begun
            made = self._block(source, of_table or {})
            (entries if was_in_index or self.fields.indexes_begun > begun else blocks).extend(made)
            if entries and self.fields.open_indexes == 0:
                blocks.append(index(entries))
                entries = []
        return blocks + entries

    def _block(self, source: Element, of_table: Attributes) -> list[Element]:
        if source["name"] == "w:p":
            return self._paragraph(source, of_table)
        return [read_table(self, source) if source["name"] == "w:tbl" else opaque(source)]

    def _paragraph(self, source: Element, of_table: Attributes) -> list[Element]:
        direct = first_child(source, "w:pPr")
        name = value_of(direct, "w:pStyle")
        inherited = self.styles.defaults | of_table | self.styles.properties("paragraph", name)
        properties = inherited | stated_paragraph(direct)
        builder = ParagraphBuilder(self.styles.paragraph(name, properties))
        if properties.get("new_page"):
            builder.break_at("page")
        InlineReader(self, builder, inherited).read(source)
        section = first_child(direct, "w:sectPr")
        if not section:
            return builder.finish()
        ending = page_break("page")
        self.sections.append((section, ending))
        return [*builder.finish(), ending]
