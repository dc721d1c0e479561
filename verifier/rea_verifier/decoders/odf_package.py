"""The parts of an OpenDocument file. In a flat file they are all the same root."""

from __future__ import annotations

from dataclasses import dataclass

from ..elements import child_elements, first_child
from ..model import Document, Element, UnreadableError
from .office_archive import Archive, tree_root


@dataclass(frozen=True)
class OdfPackage:
    archive: Archive
    content: Element
    styles: Element | None
    meta: Element | None
    body: Element


def odf_kind(document: Document) -> str | None:
    """The tag of the document's body, which says what kind of OpenDocument it is."""
    body = _body_of(_flat_root(document) or Archive(document).peek("content.xml"))
    return body["name"] if body else None


def open_odf(document: Document) -> OdfPackage:
    archive, flat = Archive(document), _flat_root(document)
    content = flat or archive.xml("content.xml")
    body = _body_of(content)
    if not content or not body:
        raise UnreadableError("malformed", "the document has no body")
    return OdfPackage(archive, content, flat or archive.xml("styles.xml"), flat or archive.xml("meta.xml"), body)


def _flat_root(document: Document) -> Element | None:
    root = tree_root(document)
    return root if root and root["name"] == "office:document" else None


def _body_of(content: Element | None) -> Element | None:
    body = first_child(content, "office:body")
    return next(iter(child_elements(body)), None) if body else None
