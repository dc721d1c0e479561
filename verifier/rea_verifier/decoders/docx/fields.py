"""The fields that are open at the place being read. One begins, gives its code, then its text, and ends."""

from __future__ import annotations

from dataclasses import dataclass

from ...elements import normalize_space
from ...model import Element
from ..prose.paragraph import field

# Fields whose text the application computes.
_COMPUTED = {
    "PAGE": "page number",
    "NUMPAGES": "page count",
    "NUMWORDS": "word count",
    "DATE": "date",
    "TIME": "time",
    "CREATEDATE": "date created",
    "SAVEDATE": "date saved",
    "TITLE": "title",
    "SUBJECT": "subject",
    "AUTHOR": "author",
    "USERNAME": "author",
    "FILENAME": "file name",
    "STYLEREF": "chapter",
    "SEQ": "sequence",
    "REF": "reference",
    "PAGEREF": "reference",
    "NOTEREF": "reference",
}
_INDEXES = ("TOC", "INDEX", "BIBLIOGRAPHY")


@dataclass
class OpenField:
    code: list[str]
    hides_text: bool = False
    link: str | None = None
    # Whether the code is complete, and the field's text has begun.
    shown: bool = False
    is_index: bool = False


class Fields:
    def __init__(self) -> None:
        self.open_indexes = 0
        self.indexes_begun = 0
        # The first stands for the text outside all fields.
        self._open = [OpenField([], shown=True)]

    @property
    def current(self) -> OpenField:
        return self._open[-1]

    def begin(self, code: str = "") -> None:
        self._open.append(OpenField([code], self.current.hides_text, self.current.link))

    def show(self) -> Element | None:
        """The element that stands for the field, unless its text does."""
        current = self.current
        was_shown, current.shown = current.shown, True
        if was_shown or current.hides_text:
            return None
        code = normalize_space("".join(current.code))
        word = code.partition(" ")[0].upper()
        if word in _COMPUTED:
            current.hides_text = True
            return field(_COMPUTED[word], "i" if "\\* roman" in code else "I" if "\\* ROMAN" in code else "")
        if word == "HYPERLINK":
            current.link = ("#" if '\\l "' in code else "") + "".join(code.split('"')[1:2])
        elif word in _INDEXES:
            current.is_index = True
            self.open_indexes += 1
            self.indexes_begun += 1
        else:
            return field(code.replace(" \\* MERGEFORMAT", "", 1))
        return None

    def end(self) -> None:
        if len(self._open) > 1 and self._open.pop().is_index:
            self.open_indexes -= 1
