"""Reads the paragraphs, tables and frames of an ABW document."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...elements import child_elements, element, first_child, whole_text
from ...model import Element
from ...written_children import written_children
from ..office_attributes import Attributes, members_of, opaque, present
from ..office_measures import hex_colour, integer, points
from ..prose.blocks import cell, embedded_hash, index, note, table, table_row
from ..prose.paragraph import ParagraphBuilder, comment, field, plain_text
from ..prose.shapes import Box, Outline, box_attributes, shape
from .styles import AbwStyles, lined_sides, paragraph_of, props_of, run_of

_FIELDS = {
    "page_number": "page number",
    "page_count": "page count",
    "word_count": "word count",
    "file_name": "file name",
    "meta_title": "title",
    "meta_creator": "author",
    "page_ref": "reference",
}
# The numbers of list items and notes. A tab follows those that open a paragraph.
_LABEL = re.compile(r"list_label|(?:foot|end)note_(?:ref|anchor)")


class _Around(NamedTuple):
    props: Attributes
    link: str | None
    change: str | None


class AbwText:
    def __init__(self, root: Element) -> None:
        self._styles = AbwStyles(root)
        data = members_of(first_child(root, "data"))
        self._hashes = {one["attributes"].get("name"): embedded_hash(whole_text(one)) for one in data}
        self._after_label = False

    def blocks(self, parent: Element) -> list[Element]:
        blocks: list[Element] = []
        for source in child_elements(parent):
            name = source["name"]
            if name in ("p", "frame"):
                blocks += self._paragraph(source) if name == "p" else self._frame(source)
            else:
                blocks.append(
                    self._table(source) if name == "table" else index([]) if name == "toc" else opaque(source)
                )
        return blocks

    def _paragraph(self, source: Element) -> list[Element]:
        props = self._styles.over(self._styles.named("Normal"), source)
        builder = ParagraphBuilder(paragraph_of(source["attributes"], props))
        self._after_label = False
        self._inline(source, builder, _Around(props, None, _change_of(source)))
        return builder.finish()

    def _inline(self, parent: Element, builder: ParagraphBuilder, around: _Around) -> None:
        shown = run_of(around.props)
        for child in written_children(parent):
            if not isinstance(child, str) and child["name"] != "br":
                self._member(child, builder, around)
            else:
                text = child.replace("\n", "") if isinstance(child, str) else "\n"
                builder.text(text.removeprefix("\t") if self._after_label else text, shown, around.link, around.change)
                self._after_label = self._after_label and not text

    def _member(self, source: Element, builder: ParagraphBuilder, around: _Around) -> None:
        name, get = source["name"], source["attributes"].get
        if name in ("c", "a"):
            props = self._styles.over(around.props, source)
            inner = _Around(props, get("xlink:href", around.link), _change_of(source) or around.change)
            self._inline(source, builder, inner)
        elif name == "ann":
            builder.start_mark(f"comment {get('annotation', '')}")
            self._inline(source, builder, around)
            builder.end_mark(f"comment {get('annotation', '')}")
        elif name == "annotate":
            made = comment(plain_text(self.blocks(source)), props_of(source).get("annotation-author"))
            builder.attach(made, f"comment {get('annotation-id', '')}")
        elif name == "bookmark" and get("type") == "start":
            builder.bookmark(get("name", ""), f"bookmark {get('name', '')}")
        elif name == "bookmark":
            builder.end_mark(f"bookmark {get('name', '')}")
        elif name in ("pbr", "cbr"):
            builder.break_at("page" if name == "pbr" else "column")
        elif name == "field" and _LABEL.fullmatch(get("type", "")):
            self._after_label = not get("type", "").endswith("_ref")
        else:
            builder.inline(self._object(source))

    def _object(self, source: Element) -> Element:
        name, get = source["name"], source["attributes"].get
        kind, digest = get("type", ""), self._hashes.get(get("dataid"))
        if name in ("foot", "endnote"):
            return note("footnote" if name == "foot" else name, self.blocks(source))
        if name == "field":
            return field(_FIELDS.get(kind, kind[:4] if kind.startswith(("date", "time")) else kind))
        if name != "image":
            return opaque(element(name, present({"hash": digest}), source["children"]))
        props = props_of(source)
        box = box_attributes(Box(None, None, points(props.get("width")), points(props.get("height"))))
        return element("image", present({"hash": digest, "alt": get("alt"), **box}))

    def _frame(self, source: Element) -> list[Element]:
        props = props_of(source)
        x, y, width, height = [points(props.get(key)) for key in ("xpos", "ypos", "frame-width", "frame-height")]
        box = Box(x, y, width, height)
        labels = {"wrap": "around" if props.get("wrap-mode", "").startswith("wrapped") else "through"}
        if digest := self._hashes.get(source["attributes"].get("strux-image-dataid", "")):
            return [element("image", {"hash": digest, **labels, **box_attributes(box)})]
        line = "#000000" if lined_sides(props, "1") else None
        outline = Outline("rectangle", hex_colour(props.get("background-color")), line)
        return shape(outline, box, labels, self.blocks(source))

    def _table(self, source: Element) -> Element:
        """Cells come in one list, each with the lines of the grid that it lies between."""
        rows: dict[int, list[Element]] = {}
        borders = False
        for member in child_elements(source, "cell"):
            props = props_of(member)
            top, bottom, left, right = [integer(props.get(f"{s}-attach"), 0) for s in ("top", "bot", "left", "right")]
            fill = hex_colour(props.get("background-color"))
            rows.setdefault(top, []).append(cell(right - left, bottom - top, fill, None, self.blocks(member)))
            borders = borders or bool(lined_sides(props, "1"))
        widths = [points(width) for width in props_of(source).get("table-column-props", "").split("/") if width]
        return table([table_row(cells) for cells in rows.values()], widths, borders)


def _change_of(source: Element) -> str | None:
    """`revision` lists what each revision did: `2` or `+2` inserts, `-2` deletes, `!2` formats."""
    revision = source["attributes"].get("revision", "")
    return (
        "deleted" if re.search("(?:^|,)-[0-9]", revision) else "inserted" if re.match(r"\+?[0-9]", revision) else None
    )
