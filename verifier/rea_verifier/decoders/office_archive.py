"""A zip's entries by name."""

from __future__ import annotations

from typing import TypedDict, cast

from ..model import Document, Element, Reading, UnreadableError

# By the entry that marks each kind of package, the parts that say which document it is.
_MAIN_PARTS = {
    "mimetype": ["content.xml"],
    "[Content_Types].xml": ["_rels/.rels", "word/document.xml", "xl/workbook.xml", "ppt/presentation.xml"],
}


class ArchiveEntry(TypedDict):
    name: str
    size: int
    sha256: str | None
    shape: str | None
    view: dict[str, Element]
    view_error: dict[str, str] | None


def tree_root(document: Document) -> Element | None:
    result = document.result
    is_tree = isinstance(result, Reading) and result.shape == "tree"
    return cast("dict[str, Element]", cast("Reading", result).view)["root"] if is_tree else None


class Archive:
    """It is empty for a document that is no zip."""

    def __init__(self, document: Document) -> None:
        self.entries: dict[str, ArchiveEntry] = {}
        if isinstance(document.result, Reading) and document.result.shape == "entries":
            for entry in cast("dict[str, list[ArchiveEntry]]", document.result.view)["entries"]:
                self.entries[entry["name"]] = entry

    def peek(self, name: str) -> Element | None:
        """The root of an XML entry, if it is there and can be read."""
        entry = self.entries.get(name)
        return entry["view"]["root"] if entry and entry["shape"] == "tree" else None

    def xml(self, name: str) -> Element | None:
        """The same, but a damaged entry must not pass for an absent one. An empty entry is as good as absent."""
        entry, root = self.entries.get(name), self.peek(name)
        if root or not entry or entry["size"] == 0:
            return root
        failure = entry["view_error"] or {"code": "malformed", "cause": "it is not XML"}
        code = "malformed" if failure["code"] == "binary" else failure["code"]
        raise UnreadableError(code, f"{name}: {failure['cause']}")

    def hash(self, name: str) -> str | None:
        entry = self.entries.get(name)
        return entry["sha256"][:16] if entry and entry["sha256"] else None


def refuse_damaged_package(document: Document) -> None:
    """No office decoder takes a package whose main part can't be read. It must not pass for a plain zip."""
    archive = Archive(document)
    for mark, parts in _MAIN_PARTS.items():
        for part in parts if mark in archive.entries else []:
            archive.xml(part)
