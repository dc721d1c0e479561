"""A home with its files read."""

from __future__ import annotations

import hashlib
from typing import NamedTuple

from .homes import Home
from .model import Document, Failure, Limits
from .read_bytes import read_bytes
from .readers import READERS


class _Loaded(NamedTuple):
    data: bytes
    companions: dict[str, bytes]


class HomeDocuments:
    """Reads each of a home's files at most once. None always means that the file is absent."""

    def __init__(self, home: Home, limits: Limits) -> None:
        self._home, self._limits = home, limits
        self._loaded: dict[str, _Loaded | Failure | None] = {}
        self._documents: dict[str, Document] = {}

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
