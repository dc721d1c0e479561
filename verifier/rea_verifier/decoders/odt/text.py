"""Reads the paragraphs, lists and tables of one part of an OpenDocument file."""

from __future__ import annotations

import re

from ...elements import child_elements, element, first_child
from ...model import Element
from ..odf_package import OdfPackage
from ..odf_styles import OdfStyles
from ..office_attributes import Attributes, attributes_at, either, first_of, members_of, opaque, present
from ..office_measures import integer
from ..prose.blocks import index, settled
from ..prose.budget import Budget
from ..prose.formatting import paragraph_format
from ..prose.paragraph import ParagraphBuilder, page_break
from ..prose.shapes import given_name
from .drawing import read_drawing
from .inline import InlineReader, TrackedChanges
from .look import Look
from .setting import IN_TEXT, ListPlace, Setting
from .table import read_table

_NOISE = re.compile(r"text:(?:soft-page-break|tracked-changes|number|change(?:-start|-end)?)|.*-decls?|office:forms")


class OdfText:
    def __init__(self, odf: OdfPackage, part: Element | None, budget: Budget) -> None:
        self.odf = odf
        self.budget = budget
        self.styles = OdfStyles(odf, part)
        self.changes = TrackedChanges(odf.body)
        self.page_styles: list[str] = []
        self.animations: dict[str, str] = {}
        self._defaults: dict[str, Look] = {}
        self._formats: dict[tuple[Look, int, ListPlace | None], Attributes] = {}

    def look(self, family: str) -> Look:
        if family not in self._defaults:
            self._defaults[family] = Look(self.styles, self.styles.properties(family, None))
        return self._defaults[family]

    def blocks(self, members: list[Element], setting: Setting = IN_TEXT) -> list[Element]:
        return [made for member in members for made in self._block(member, setting)]

    def _block(self, source: Element, setting: Setting) -> list[Element]:
        name = source["name"]
        if name in ("text:p", "text:h"):
            before, after = self._breaks("paragraph", source["attributes"].get("text:style-name"))
            return [*before, *self._paragraph(source, setting), *after]
        if name == "text:list":
            return self._list(source, setting)
        if name == "text:section":
            return [self._section(source, setting)]
        if name == "table:table":
            before, after = self._breaks("table", source["attributes"].get("table:style-name"))
            return [*before, read_table(self, source, setting), *after]
        if name.startswith("draw:"):
            return read_drawing(self, source)
        if entries := first_child(source, "text:index-body"):
            return self._index(entries)
        return [] if _NOISE.fullmatch(name) else [opaque(source)]

    def _paragraph(self, source: Element, setting: Setting) -> list[Element]:
        name, listed = source["attributes"].get("text:style-name"), setting.listed
        level = listed.level if listed else 1
        look = (setting.shape_look(level) if setting.shape_look else self.look("paragraph")).with_style(
            "paragraph", name
        )
        outline = integer(source["attributes"].get("text:outline-level"), 1) if source["name"] == "text:h" else 0
        if (look, outline, listed) not in self._formats:
            # In a shape, a paragraph's border is that of the table cell around it.
            given = look.paragraph(name) | ({"border": ""} if setting.shape_look else {})
            style, marker = self.styles.display_name("paragraph", name), self._marker(name, outline, listed)
            self._formats[look, outline, listed] = paragraph_format(given, style, outline, marker, level)
        builder = ParagraphBuilder(self._formats[look, outline, listed])
        InlineReader(self, builder).read(source, look)
        return builder.finish()

    def _marker(self, name: str | None, outline: int, listed: ListPlace | None) -> str | None:
        if not listed.labelled if listed else outline == 0:
            return None
        own = self.styles.inherited("paragraph", name, "style:list-style-name")
        headings = first_child(self.odf.styles, "office:styles", "text:outline-style")
        named = self.styles.find("text:list-style", either(listed.style, own)) if listed else None
        definition = named or (headings if outline > 0 and own != "" else None)
        level = str(listed.level if listed else outline)
        kind = first_of(one for one in members_of(definition) if one["attributes"].get("text:level") == level)
        if not kind:
            return None if outline > 0 else "bullet"
        return "bullet" if kind["name"].endswith(("-bullet", "-image")) else kind["attributes"].get("style:num-format")

    def _list(self, source: Element, setting: Setting) -> list[Element]:
        """Items are flat: applications split and join the lists around them as they please."""
        outer = setting.listed or ListPlace(None, 0, False)
        style = source["attributes"].get("text:style-name", outer.style)
        made: list[Element] = []
        for item in child_elements(source):
            for place, member in enumerate(one for one in child_elements(item) if not _NOISE.fullmatch(one["name"])):
                labelled = place == 0 and item["name"] == "text:list-item"
                listed = ListPlace(item["attributes"].get("text:style-override", style), outer.level + 1, labelled)
                made += self._block(member, Setting(setting.shape_look, listed))
        return made

    def _section(self, source: Element, setting: Setting) -> Element:
        given = source["attributes"]
        style = self.styles.find("section", given.get("text:style-name"))
        columns = integer(attributes_at(style, "style:section-properties", "style:columns").get("fo:column-count"), 1)
        attributes = {
            "name": given_name(given.get("text:name")),
            "columns": str(columns) if columns > 1 else "",
            "hidden": "true" if given.get("text:display") == "none" else "",
        }
        return element("section", present(attributes), [*settled(self.blocks(child_elements(source), setting))])

    def _index(self, body: Element) -> list[Element]:
        title = self.blocks(members_of(first_child(body, "text:index-title")))
        return [*title, index(self.blocks([one for one in child_elements(body) if one["name"] != "text:index-title"]))]

    def _breaks(self, family: str, name: str | None) -> list[list[Element]]:
        """Those before and those after a paragraph or a table of this style."""
        properties = self.styles.properties(family, name)
        page_style = attributes_at(self.styles.find(family, name)).get("style:master-page-name")
        if page_style:
            self.page_styles.append(page_style)
        before = "page" if page_style else properties.get(f"{family}/fo:break-before", "")
        kinds = (before, properties.get(f"{family}/fo:break-after", ""))
        return [[page_break(kind)] if kind in ("page", "column") else [] for kind in kinds]
