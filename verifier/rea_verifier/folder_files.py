"""Reads a home on disk. Whatever an agent left there, reading never blocks and never leaves the folder.

It imports nothing of this package, since an exported application serves its files with the same code.
"""

from __future__ import annotations

import os
import stat


def files_at(root: str, relative: str) -> list[str]:
    """Everything but folders at or under `relative`. Links are listed, never followed."""
    return sorted(path for path, is_folder in walk(root, relative) if not is_folder)


def walk(root: str, relative: str) -> list[tuple[str, bool]]:
    """Each path at or under `relative`, with whether it is a folder."""
    found: list[tuple[str, bool]] = []
    pending = [relative]
    while pending:
        path = pending.pop()
        try:
            is_folder = stat.S_ISDIR(os.lstat(os.path.join(root, path)).st_mode)
            found.append((path, is_folder))
            if is_folder:
                pending.extend(os.path.join(path, name) for name in os.listdir(os.path.join(root, path)))
        except OSError:
            continue
    return found


def read_inside(root: str, path: str, file_bytes: int) -> bytes | tuple[str, str] | None:
    """The bytes, or a failure's code and cause, or None when nothing is there. `root` is a real path."""
    try:
        real = os.path.realpath(os.path.join(root, path), strict=True)
        if not real.startswith(os.path.join(root, "")):
            return "outside_home", "it is a link that leads out of the home"
        status = os.stat(real)
        if not stat.S_ISREG(status.st_mode):
            return (
                "not_a_file",
                f"it is {'a folder' if stat.S_ISDIR(status.st_mode) else 'a pipe, a socket or a device'}",
            )
        if status.st_size > file_bytes:
            return "too_large", f"it is larger than the limit file_bytes ({file_bytes})"
        with open(real, "rb") as file:
            return file.read()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        return "not_readable", error.strerror or str(error)
