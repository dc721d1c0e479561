"""The parts of an Office Open XML file, which find each other through relationships and never by name."""

from __future__ import annotations

from typing import NamedTuple

from ..elements import child_elements
from ..model import Document, Element
from .office_archive import Archive
from .office_attributes import local_name


class Relationship(NamedTuple):
    kind: str
    target: str


class OoxmlPackage(Archive):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._known: dict[str, dict[str, Relationship]] = {}

    def relationships(self, part: str) -> dict[str, Relationship]:
        """By id. The package's own are those of the part `""`."""
        if part not in self._known:
            found: dict[str, Relationship] = {}
            folder = part[: part.rfind("/") + 1]
            listed = self.xml(f"{folder}_rels/{part[len(folder) :]}.rels")
            for item in child_elements(listed) if listed else []:
                given = item["attributes"]
                target = given.get("Target", "")
                if given.get("TargetMode") != "External":
                    target = _resolve(folder, target)
                found[given.get("Id", "")] = Relationship(given.get("Type", "").rpartition("/")[2], target)
            self._known[part] = found
        return self._known[part]

    def target(self, part: str, identifier: str | None) -> str | None:
        found = None if identifier is None else self.relationships(part).get(identifier)
        return found.target if found else None

    def related(self, part: str, kind: str) -> str | None:
        """The name of the first part of this kind that `part` refers to."""
        return next((found.target for found in self.relationships(part).values() if found.kind == kind), None)

    def related_xml(self, part: str, kind: str) -> Element | None:
        name = self.related(part, kind)
        return None if name is None else self.xml(name)

    def main_part(self) -> str:
        return self.related("", "officeDocument") or ""


def ooxml_kind(document: Document) -> str | None:
    """The main part's tag without its prefix: `document`, `workbook` or `presentation`."""
    ooxml = OoxmlPackage(document)
    main = ooxml.peek("_rels/.rels") and ooxml.peek(ooxml.main_part())
    return local_name(main["name"]) if main else None


def _resolve(folder: str, target: str) -> str:
    steps: list[str] = []
    for step in (target if target.startswith("/") else folder + target).split("/"):
        if step == "..":
            del steps[-1:]
        elif step not in ("", "."):
            steps.append(step)
    return "/".join(steps)
