"""A Word document's styles and lists."""

from __future__ import annotations

from ...elements import first_child
from ...model import Element
from ..office_attributes import Attributes, first_of, members_of
from ..office_measures import integer
from ..ooxml_package import OoxmlPackage
from ..prose.formatting import paragraph_format, tab_stops
from .properties import stated_paragraph, stated_run, value_of

_LONGEST_CHAIN = 32
_MARKERS = {
    "none": "",
    "bullet": "bullet",
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
}


class DocxStyles:
    def __init__(self, ooxml: OoxmlPackage) -> None:
        main = ooxml.main_part()
        root = ooxml.related_xml(main, "styles")
        self.theme = ooxml.related_xml(main, "theme")
        self._by_id: dict[str, Element] = {}
        self._resolved: dict[str, Attributes] = {}
        self._lists: dict[str, Element] = {}
        for style in members_of(root, "w:style"):
            kind, name, is_default = [style["attributes"].get(key, "") for key in ("w:type", "w:styleId", "w:default")]
            self._by_id[f"{kind}/{name}"] = style
            if is_default in ("1", "true") or (name == "Normal" and f"{kind}/" not in self._by_id):
                self._by_id[f"{kind}/"] = style
        for listed in members_of(ooxml.related_xml(main, "numbering")):
            given = listed["attributes"]
            self._lists[f"{listed['name']}/{given.get('w:numId', given.get('w:abstractNumId', ''))}"] = listed
        self.defaults = {"font_size": "10"} | self.stated(members_of(first_child(root, "w:docDefaults")))

    def stated(self, holders: list[Element]) -> Attributes:
        """What these elements' `w:pPr` and `w:rPr` state, later ones over earlier ones."""
        properties: Attributes = {}
        for holder in holders:
            properties |= stated_paragraph(first_child(holder, "w:pPr"))
            properties |= stated_run(first_child(holder, "w:rPr"), self.theme)
        return properties

    def chain(self, kind: str, name: str | None) -> list[Element]:
        """The style's ancestors, then itself. An unknown style is its type's default."""
        chain: list[Element] = []
        style = self._by_id.get(f"{kind}/{name or ''}") or self._by_id.get(f"{kind}/")
        while style and len(chain) < _LONGEST_CHAIN and all(style is not seen for seen in chain):
            chain.insert(0, style)
            parent = value_of(style, "w:basedOn")
            style = self._by_id.get(f"{kind}/{parent}") if parent else None
        return chain

    def properties(self, kind: str, name: str | None) -> Attributes:
        key = f"{kind}/{name or ''}"
        if key not in self._resolved:
            self._resolved[key] = self.stated(self.chain(kind, name))
        return self._resolved[key]

    def paragraph(self, name: str | None, properties: Attributes) -> Attributes:
        """A paragraph's attributes, from all the properties in force there."""
        outline, level = integer(properties.get("outline"), 9), integer(properties.get("list_level"), 0)
        border = " ".join(side for side in ("top", "bottom", "left", "right") if properties.get(f"border w:{side}"))
        stops = {int(k[4:]) / 20: kind for k, kind in properties.items() if k.startswith("tab ") and kind != "clear"}
        return paragraph_format(
            properties | {"border": border, "tabs": tab_stops(stops)},
            value_of(first_of(reversed(self.chain("paragraph", name))), "w:name"),
            outline + 1 if outline < 9 else 0,
            self._marker(properties.get("list"), str(level)),
            level + 1,
        )

    def _marker(self, name: str | None, level: str) -> str | None:
        listed = self._lists.get(f"w:num/{name}") if name else None
        shared = self._lists.get(f"w:abstractNum/{value_of(listed, 'w:abstractNumId') or ''}")
        levels = [
            one for holder in (*members_of(listed, "w:lvlOverride"), shared) for one in members_of(holder, "w:lvl")
        ]
        definition = first_of(one for one in levels if one["attributes"].get("w:ilvl") == level)
        return _MARKERS.get(value_of(definition, "w:numFmt") or "", "1") if definition else None
