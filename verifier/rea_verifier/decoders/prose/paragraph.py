"""Collects what a paragraph holds, in reading order, and gives it the one shape that all formats share."""

from __future__ import annotations

from ...elements import element, normalize_space, whole_text
from ...model import Element
from ..office_attributes import Attributes, first_of, present, with_attributes
from .runs import Piece, Stretch, to_runs

_LONGEST_QUOTE = 200


class ParagraphBuilder:
    def __init__(self, paragraph_format: Attributes) -> None:
        self._format = paragraph_format
        self._blocks: list[Element] = []
        self._pieces: list[Piece] = []
        self._attached: list[tuple[Element, str | None]] = []
        self._marks: dict[str | None, list[int]] = {}
        self._written: list[str] = []

    def text(self, text: str, run_format: Attributes, link: str | None = None, change: str | None = None) -> None:
        """A link's own colour and underline depend on the application, so they are left out."""
        if not text:
            return
        linked = run_format | {"link": link, "underline": "false", "colour": "#000000"} if link else run_format
        straight = _straight_quotes(text)
        self._pieces.append(Stretch(straight, linked | {"change": change} if change else linked))
        self._written.append(straight)

    def inline(self, member: Element) -> None:
        self._pieces.append(member)

    def attach(self, member: Element, mark: str | None = None) -> None:
        """For what belongs to the paragraph as a whole. `mark` names the words it is on."""
        self._attached.append((member, mark))

    def place(self, member: Element) -> None:
        """A picture or a shape, which stands in the line unless text wraps it."""
        if "wrap" in member["attributes"]:
            self.attach(member)
        else:
            self.inline(member)

    def bookmark(self, name: str, mark: str) -> None:
        if name and not name.startswith("_"):
            self.attach(element("bookmark", {"name": name}), mark)
        self.start_mark(mark)

    def start_mark(self, mark: str) -> None:
        self._marks[mark] = [len(self._written)]

    def end_mark(self, mark: str) -> None:
        if mark in self._marks:
            self._marks[mark][1:] = [len(self._written)]

    def break_at(self, kind: str) -> None:
        """A break stands between paragraphs, whether the format keeps it inside one or on the next."""
        self._flush([], False)
        self._blocks.append(page_break(kind))

    def finish(self) -> list[Element]:
        attached = [self._with_quote(member, mark) for member, mark in self._attached]
        holder = first_of(block for block in reversed(self._blocks) if block["name"] == "paragraph")
        if holder and not self._pieces:
            holder["children"].extend(attached)
        else:
            self._flush(attached, not self._blocks)
        return self._blocks

    def _with_quote(self, member: Element, mark: str | None) -> Element:
        if len(self._marks.get(mark, [])) < 2:
            return member
        start, end = self._marks[mark]
        parts = [part[:_LONGEST_QUOTE] for part in self._written[start : min(end, start + _LONGEST_QUOTE)]]
        return with_attributes(member, present({"on": normalize_space("".join(parts)[:_LONGEST_QUOTE])}))

    def _flush(self, attached: list[Element], even_if_empty: bool) -> None:
        """Of an empty paragraph only a list's marker and a border can be seen, and of tab stops only those in use."""
        runs, shown = to_runs(self._pieces), self._format
        self._pieces = []
        if not (runs or attached or even_if_empty):
            return
        if not runs and "list" not in shown and "border" not in shown:
            shown = {"role": "blank"}
        elif "tabs" in shown and not any("\t" in whole_text(run) for run in runs):
            shown = present({**shown, "tabs": ""})
        self._blocks.append(element("paragraph", shown, [*runs, *attached]))


def page_break(kind: str) -> Element:
    return element(f"{kind}_break")


def field(kind: str, number_format: str | None = None) -> Element:
    return element("field", present({"kind": kind, "format": number_format}))


def comment(text: str, author: str | None, resolved: bool = False) -> Element:
    given = {"value": _straight_quotes(text), "author": author, "resolved": "true" if resolved else ""}
    return element("comment", present(given))


def plain_text(blocks: list[Element]) -> str:
    """The text of each paragraph on a line."""
    return "\n".join(filter(None, [normalize_space(whole_text(block)) for block in blocks]))


def _straight_quotes(text: str) -> str:
    """Typing turns quotes round and pasting doesn't."""
    return text.replace("‘", "'").replace("’", "'").replace("“", '"').replace("”", '"')
