"""The files of one state of a home, on disk or in memory. Paths are relative to the home."""

from __future__ import annotations

import base64
import os
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath
from typing import Protocol

from .folder_files import files_at, read_inside
from .model import Failure, Limits


class Home(Protocol):
    def list(self, folder: str) -> list[str]:
        """Every file at or under `folder`, sorted."""
        ...

    def data(self, path: str) -> bytes | Failure | None:
        """None when nothing is there; a failure when what is there can't or mustn't be read."""
        ...

    def request(self) -> dict[str, object]:
        """The home as the evaluator in Node takes it."""
        ...


def paths_under(folder: str, paths: Iterable[str]) -> list[str]:
    return sorted(path for path in paths if folder in ("", path) or path.startswith(f"{folder}/"))


class FolderHome:
    def __init__(self, folder: str, limits: Limits) -> None:
        self._root = os.path.realpath(folder)
        self._limits = limits

    def list(self, folder: str) -> list[str]:
        return files_at(self._root, folder)

    def data(self, path: str) -> bytes | Failure | None:
        found = read_inside(self._root, path, self._limits["file_bytes"])
        return Failure(*found) if isinstance(found, tuple) else found

    def request(self) -> dict[str, object]:
        return {"folder": self._root}


class MemoryHome:
    def __init__(
        self, files: Mapping[str, bytes | Failure], folders: Iterable[str] = (), modes: Mapping[str, int] | None = None
    ) -> None:
        self._files = files
        self._folders = set(folders)
        self._modes = dict(modes or {})

    def list(self, folder: str) -> list[str]:
        return paths_under(folder, self._files)

    def data(self, path: str) -> bytes | Failure | None:
        if path in self._folders:
            return Failure("not_a_file", "it is a folder")
        # What lies behind a link to a folder was never listed, so it must not read as absent.
        for parent in map(str, PurePosixPath(path).parents):
            if isinstance(self._files.get(parent), Failure):
                return Failure("not_a_file", f"{parent} is not a plain folder")
        return self._files.get(path)

    def request(self) -> dict[str, object]:
        files = {
            path: base64.b64encode(data).decode()
            if isinstance(data, bytes)
            else {"code": data.code, "cause": data.cause}
            for path, data in self._files.items()
        }
        return {"files": files, "folders": sorted(self._folders), "modes": self._modes}
