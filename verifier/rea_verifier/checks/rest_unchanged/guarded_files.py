"""The files that a guard covers."""

from __future__ import annotations

import re

from ...model import Baseline, Grading
from ...wildcards import matches_any_wildcard
from .allowances import Entry

_SIDE_FILES = "*~ ~$* #*# *.bak *.swp *.tmp *.lock *.lck *.old *-shm *-wal *-journal *autosave* *.fcbak".split()


def guarded_files(file: str, exceptions: list[Entry], grading: Grading) -> list[str]:
    """Its own file, or the documents under its folder. Of an attempt's new files, only kinds found there count."""

    def inside(documents: Baseline) -> list[str]:
        return [path[len(file) + 1 :] for path in documents.list(file) if path != file]

    known = {*inside(grading.seed), *inside(grading.demonstration)}
    if not known:
        return [file]
    kinds = set(map(_extension, known))
    freed = [exception.get("file") for exception in exceptions if "pointer" not in exception]
    paths = known.union(path for path in inside(grading.attempt) if _extension(path) in kinds)
    return [
        f"{file}/{path}" for path in sorted(paths) if not _is_side_file(path, known) and f"{file}/{path}" not in freed
    ]


def _extension(path: str) -> str:
    name = path.rpartition("/")[2]
    return name[name.rindex(".") :] if "." in name else ""


def _is_side_file(path: str, documents: set[str]) -> bool:
    """A lock, backup or autosave: a hidden name, a known ending, or a document's name with something after it."""
    parts = path.lower().split("/")
    if any(part.startswith(".") for part in parts) or matches_any_wildcard(_SIDE_FILES, parts[-1]):
        return True
    return any(
        path[:end] in documents and _extension(path[:end]) and not re.match("[A-Za-z]", path[end])
        for end in range(path.rfind("/") + 1, len(path))
    )
