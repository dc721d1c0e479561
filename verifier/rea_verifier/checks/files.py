"""file_present, file_absent and file_text."""

from __future__ import annotations

from itertools import zip_longest

from ..checked_view import checked_view
from ..json_values import preview
from ..model import Check, Documents, Failure, Grading, Verdict, failed, passed, undecided
from ..pointers.places import top_of


def _presence(path: str, documents: Documents) -> bool | Failure:
    """Whether a file is at `path`, readable or not, or else what stands there in its place."""
    digest = documents.digest(path)
    if digest != "":
        return digest is not None
    document = documents.read(path)
    result = document.result if document else None
    return result if isinstance(result, Failure) and result.code in ("not_a_file", "outside_home") else True


def file_present(check: Check, grading: Grading) -> Verdict:
    file = str(check["file"])
    presence = _presence(file, grading.attempt)
    if presence is True:
        return passed(f"{file} exists")
    return failed(f"wanted the file {file}, but {presence.cause if presence else 'it does not exist'}")


def file_absent(check: Check, grading: Grading) -> Verdict:
    file = str(check["file"])
    presence = _presence(file, grading.attempt)
    if presence is False:
        return passed(f"{file} does not exist")
    return failed(f"wanted nothing at {file}, but {'the file exists' if presence is True else presence.cause}")


def file_text(check: Check, grading: Grading) -> Verdict:
    file, reading = check["file"], checked_view(check, grading.attempt)
    if isinstance(reading, Verdict):
        return reading
    if reading and reading.text is None:
        if reading.shape == "lines" and top_of("lines", reading.view).cut:
            return undecided(f"wanted the text of {file}, but the view is truncated")
        return failed(f"wanted the text of {file}, but it reads as {reading.format}, which has none")
    text = _tidied(reading and reading.text or "").rstrip("\n")
    if "contains" in check:
        miss = _lack(text, str(check["contains"]))
    else:
        miss = _difference(text, _tidied(str(check["equals"])).rstrip("\n"))
    if miss is None:
        return passed(f"{file} has the wanted text")
    return failed(f"in {file}, {miss}" if reading else f"wanted text in {file}, but the file does not exist")


def _tidied(text: str) -> str:
    return "\n".join([line.rstrip(" \t") for line in text.replace("\r\n", "\n").replace("\r", "\n").split("\n")])


def _lack(text: str, wanted: str) -> str | None:
    return (
        None if _tidied(wanted) in f"{text}\n" else f"wanted text that holds {preview(wanted)}, found {preview(text)}"
    )


def _difference(text: str, wanted: str) -> str | None:
    for number, pair in enumerate(zip_longest(text.split("\n"), wanted.split("\n")), 1):
        if pair[0] != pair[1]:
            found, expected = ("the end of the text" if line is None else preview(line) for line in pair)
            return f"wanted {expected} at line {number}, found {found}"
    return None
