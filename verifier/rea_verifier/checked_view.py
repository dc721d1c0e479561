"""The rules that every kind follows for a file that is absent, has no view, or is of another format."""

from __future__ import annotations

from .model import Check, Documents, Failure, Reading, Verdict, failed, undecided
from .pointers import Found, Resolution, Unresolved, resolve_pointer

_SHAPE_NAMES = {
    "lines": "plain text",
    "value": "JSON",
    "groups": "a key file",
    "tree": "XML",
    "tables": "a database",
    "entries": "an archive",
}


def checked_view(check: Check, documents: Documents, shape: str | None = None) -> Reading | Verdict | None:
    """The view that a check asks for, the verdict when that already settles it, or None for an absent file."""
    file = str(check["file"])
    document = documents.read(file)
    result = document.result if document else None
    if isinstance(result, Failure):
        return undecided(f"{file} could not be read: {result.cause}")
    if result and shape and result.shape != shape:
        return failed(f"wanted {file} to be {_SHAPE_NAMES[shape]}, but it reads as {result.format}")
    return result


def resolve_in_file(check: Check, documents: Documents) -> Resolution:
    """What a check's pointer names in its file. Each reason names the file."""
    file, reading = check["file"], checked_view(check, documents)
    if isinstance(reading, Verdict):
        return Unresolved("undecided", reading.reason)
    if reading is None:
        return Unresolved("absent", f"{file} does not exist")
    # A document that was saved broken may read as text, where every value would seem to have been removed.
    if reading.shape == "lines":
        return Unresolved("failed", f"{file} reads as plain text, which has no values to point at")
    found = resolve_pointer(reading.shape, reading.view, str(check["pointer"]))
    return found if isinstance(found, Found) else Unresolved(found.status, f"in {file}, {found.reason}")


def unresolved_verdict(wanted: str, unresolved: Unresolved) -> Verdict:
    """The verdict of a check that wanted something where its pointer found nothing."""
    return (undecided if unresolved.status == "undecided" else failed)(f"wanted {wanted}, but {unresolved.reason}")
