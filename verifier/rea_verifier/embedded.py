"""What an exported verifier carries as data, and what it answers. src/bundle/verifier/embedded-data.ts writes it."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from .homes import paths_under
from .model import Check, Json, Limits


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
    plugins: NotRequired[list[str]]
    seed: NotRequired[dict[str, str]]
    demonstration: NotRequired[dict[str, str]]
    node: NotRequired[Json]


class CheckResult(TypedDict):
    id: str
    passed: bool
    decided: bool
    reason: str
    detail: NotRequired[str]


class PartResult(TypedDict):
    name: str
    weight: float
    passed: bool


class Grade(TypedDict):
    passed: bool
    score: float
    results: list[CheckResult]
    parts: NotRequired[list[PartResult]]


class NoVerdictError(RuntimeError):
    """This host could not grade, which says nothing of the attempt."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class EmbeddedBaseline:
    """The seed or the demonstration, as the digest of each document."""

    def __init__(self, digests: dict[str, str]) -> None:
        self._digests = digests

    def list(self, folder: str) -> list[str]:
        return paths_under(folder, self._digests)

    def digest(self, path: str) -> str | None:
        return self._digests.get(path)
