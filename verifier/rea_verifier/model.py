"""The contracts. They mirror src/kernel, and views are the same JSON in both evaluators."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias, TypedDict

Json: TypeAlias = "None | bool | int | float | str | list[Json] | dict[str, Json]"
Check: TypeAlias = "dict[str, Json]"


class Element(TypedDict):
    name: str
    attributes: dict[str, str]
    children: list[Element | str]


class Limits(TypedDict):
    file_bytes: int
    archive_bytes: int
    depth: int
    elements: int
    lines: int


class UnreadableError(Exception):
    """Raised inside a reader or a decoder; callers see it as a Failure."""

    def __init__(self, code: str, cause: str) -> None:
        super().__init__(cause)
        self.code = code
        self.cause = cause


@dataclass(frozen=True)
class Failure:
    """Why there is no view. The code `binary` means that no reader knows the bytes."""

    code: str
    cause: str
    format: str = "unknown"


@dataclass(frozen=True)
class Reading:
    format: str
    shape: str
    view: Json
    text: str | None = None
    schema: Json = None


@dataclass(frozen=True)
class ReadRequest:
    name: str
    data: bytes
    limits: Limits
    companions: dict[str, bytes]
    within: list[str]
    read_inner: Callable[[str, bytes], Reading | Failure]
    spend: Callable[[int], None]


@dataclass(frozen=True)
class FormatReader:
    name: str
    accepts: Callable[[str, bytes], bool]
    read: Callable[[ReadRequest], Reading | Failure]
    companions: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Document:
    path: str
    data: bytes
    result: Reading | Failure


@dataclass(frozen=True)
class ContentDecoder:
    """A plugin's module may still define these. Its JavaScript is what decodes."""

    name: str
    accepts: Callable[[Document], bool]
    decode: Callable[[Document, Limits], Element]


class Baseline(Protocol):
    """What a check may ask of the seed and the demonstration. None means that the file is absent."""

    def list(self, folder: str) -> list[str]: ...

    def digest(self, path: str) -> str | None: ...


class Documents(Baseline, Protocol):
    def read(self, path: str) -> Document | None: ...


@dataclass(frozen=True)
class Verdict:
    passed: bool
    decided: bool
    reason: str


@dataclass(frozen=True)
class Grading:
    attempt: Documents
    seed: Baseline
    demonstration: Baseline
    evaluate: Callable[[Check], Verdict]


CheckKind: TypeAlias = Callable[[Check, Grading], Verdict]


def passed(reason: str) -> Verdict:
    return Verdict(True, True, reason)


def failed(reason: str) -> Verdict:
    return Verdict(False, True, reason)


def undecided(reason: str) -> Verdict:
    return Verdict(False, False, reason)
