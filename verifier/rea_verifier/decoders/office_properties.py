"""The document properties that a user sets. Authors, dates and counts change with any save."""

from __future__ import annotations

import re

from ..elements import child_elements, element, first_child, normalize_space, whole_text
from ..model import Element
from .odf_package import OdfPackage
from .ooxml_package import OoxmlPackage

# What LibreOffice files under custom properties when it opens another program's document.
_CARRIED_OVER = re.compile(
    r"AppVersion|Company|DocSecurity|HyperlinksChanged|LinksUpToDate|PresentationFormat|ScaleCrop|ShareDoc|OOXML.*",
    re.DOTALL,
)
_DUBLIN_CORE = [("title", "dc:title"), ("subject", "dc:subject"), ("description", "dc:description")]


def document_properties(properties: list[tuple[str, str]]) -> list[Element]:
    found: list[Element] = []
    for name, written in properties:
        value = normalize_space(re.sub("[,;]", " ", written) if name == "keywords" else written)
        if value and not _CARRIED_OVER.fullmatch(name):
            found.append(element("property", {"name": name, "value": value}))
    return found


def odf_properties(odf: OdfPackage) -> list[Element]:
    meta = first_child(odf.meta, "office:meta") or element("office:meta")
    tags = [*_DUBLIN_CORE, ("keywords", "meta:keyword")]
    standard = [(name, " ".join(map(whole_text, child_elements(meta, tag)))) for name, tag in tags]
    own = [(e["attributes"].get("meta:name", ""), whole_text(e)) for e in child_elements(meta, "meta:user-defined")]
    return document_properties(standard + own)


def ooxml_properties(ooxml: OoxmlPackage) -> list[Element]:
    core = ooxml.related_xml("", "core-properties")
    custom = ooxml.related_xml("", "custom-properties") or element("Properties")
    tags = [*_DUBLIN_CORE, ("keywords", "cp:keywords")]
    standard = [(name, whole_text(first_child(core, tag) or "")) for name, tag in tags]
    own = [(e["attributes"].get("name", ""), whole_text(e)) for e in child_elements(custom)]
    return document_properties(standard + own)
