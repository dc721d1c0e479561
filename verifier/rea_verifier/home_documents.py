"""A home with its files read."""

from __future__ import annotations

import hashlib
from typing import NamedTuple

from .homes import Home
from .model import Content, Document, Failure, Limits, RuleBook
from .read_bytes import read_bytes
from .readers import READERS


class _Loaded(NamedTuple):
    data: bytes
    companions: dict[str, bytes]


class HomeDocuments:
    """Reads and decodes each of a home's files at most once. None always means that the file is absent."""

    def __init__(self, home: Home, limits: Limits, rules: RuleBook) -> None:
        self._home, self._limits, self._rules = home, limits, rules
        self._loaded: dict[str, _Loaded | Failure | None] = {}
        self._documents: dict[str, Document] = {}
        self._contents: dict[str, Content | Failure] = {}

    def list(self, folder: str) -> list[str]:
        """Without the companion files that are part of a document."""
        paths = self._home.list(folder)
        companions = {path + suffix for reader in READERS for suffix in reader.companions for path in paths}
        return [path for path in paths if path not in companions]

    def digest(self, path: str) -> str | None:
        """The SHA-256 of the file's bytes followed by its companions'; empty when they could not be read."""
        loaded = self._load(path)
        if not isinstance(loaded, _Loaded):
            return None if loaded is None else ""
        return hashlib.sha256(b"".join([loaded.data, *loaded.companions.values()])).hexdigest()

    def read(self, path: str) -> Document | None:
        loaded = self._load(path)
        if not isinstance(loaded, _Loaded):
            return None if loaded is None else Document(path, b"", loaded)
        if path not in self._documents:
            result = read_bytes(path, loaded.data, self._limits, loaded.companions)
            self._documents[path] = Document(path, loaded.data, result)
        return self._documents[path]

    def content(self, path: str) -> Content | Failure | None:
        # Imported here, so that a task of raw checks never compiles the decoders.
        from .decode_content import decode_content

        if path not in self._contents and (document := self.read(path)):
            self._contents[path] = decode_content(self._with_text_fallback(document), self._limits, self._rules)
        return self._contents.get(path)

    def _with_text_fallback(self, document: Document) -> Document:
        """Under a name for text, no file is malformed."""
        path, data, result = document.path, document.data, document.result
        if not isinstance(result, Failure) or result.code != "malformed" or path not in self._rules.get("as_text", []):
            return document
        return Document(path, data, read_bytes(f"{path}.txt", data, self._limits))

    def _load(self, path: str) -> _Loaded | Failure | None:
        if path not in self._loaded:
            data = self._home.data(path)
            self._loaded[path] = self._with_companions(path, data) if isinstance(data, bytes) else data
        return self._loaded[path]

    def _with_companions(self, path: str, data: bytes) -> _Loaded | Failure:
        reader = next((one for one in READERS if one.companions and one.accepts(path, data)), None)
        companions: dict[str, bytes] = {}
        for suffix in reader.companions if reader else []:
            companion = self._home.data(path + suffix)
            if isinstance(companion, Failure):
                return Failure(companion.code, f"{path}{suffix}: {companion.cause}")
            if companion is not None:
                companions[suffix] = companion
        return _Loaded(data, companions)
