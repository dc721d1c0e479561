"""What an exported verifier carries as data. src/bundle/verifier/embedded-data.ts writes it."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from .homes import paths_under
from .model import Check, Content, Failure, Limits, RuleBook
from .packed_trees import PackedTree, PackedTrees


class EmbeddedContent(TypedDict):
    """`tree` is a position in the data's `trees`."""

    decoder: str
    tree: int


class EmbeddedFile(TypedDict):
    digest: str
    content: NotRequired[EmbeddedContent]
    error: NotRequired[dict[str, str]]


class ScoredPart(TypedDict):
    """`checks` are the ids of its checks, without its guards."""

    name: str
    weight: float
    checks: list[str]


class EmbeddedData(TypedDict):
    task: str
    application: str | None
    checks: list[Check]
    parts: list[ScoredPart]
    expected_outcome: str | None
    limits: Limits
    rules: RuleBook
    plugins: list[str]
    seed: dict[str, EmbeddedFile]
    demonstration: dict[str, EmbeddedFile]
    trees: list[PackedTree]


class EmbeddedBaseline:
    """The seed or the demonstration, already decoded."""

    def __init__(self, files: dict[str, EmbeddedFile], trees: PackedTrees, rules: RuleBook) -> None:
        self._files, self._trees, self._rules = files, trees, rules

    def list(self, folder: str) -> list[str]:
        return paths_under(folder, self._files)

    def digest(self, path: str) -> str | None:
        return self._files[path]["digest"] if path in self._files else None

    def content(self, path: str) -> Content | Failure | None:
        file = self._files.get(path)
        if file is None:
            return None
        if "error" in file:
            return Failure(file["error"]["code"], file["error"]["cause"])
        if "content" not in file:
            raise LookupError(f"{path} was not embedded: the check's kind must name it in baselineFiles")
        decoder = file["content"]["decoder"]
        rules = [*self._rules["formats"].get(decoder, []), *self._rules["files"].get(path, [])]
        return Content(decoder, self._trees.root(file["content"]["tree"]), rules)
