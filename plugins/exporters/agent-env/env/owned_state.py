"""The `state` part of data/get: the owned files as paths, hashes and bytes. The grading host parses them."""

import base64
import hashlib
import os
from pathlib import Path

from folder_files import read_inside, walk


def owned_state(home: Path, owned_paths: list[str], limits: dict[str, int]) -> dict[str, object]:
    root = os.path.realpath(home)
    found = [entry for owned in owned_paths for entry in walk(root, owned)]
    paths = [path for path, is_folder in found if not is_folder]
    files: dict[str, dict[str, object]] = {}
    room = limits["archive_bytes"]
    # Smallest first, so that a stray large file can't use up the room that a document needs.
    for path in sorted(paths, key=lambda path: (_size(root, path), path)):
        data = read_inside(root, path, limits["file_bytes"])
        if isinstance(data, bytes) and (room := room - len(data)) < 0:
            data = "too_large", f"the owned files together pass the limit archive_bytes ({limits['archive_bytes']})"
        if data is not None:
            files[path] = _served(path, data)
    return {
        "files": [files[path] for path in sorted(files)],
        "folders": sorted(_as_text(path) for path, is_folder in found if is_folder),
    }


def _size(root: str, path: str) -> int:
    try:
        return os.stat(os.path.join(root, path)).st_size
    except OSError:
        return 0


def _served(path: str, data: bytes | tuple[str, str]) -> dict[str, object]:
    if isinstance(data, tuple):
        return {"path": _as_text(path), "error": {"code": data[0], "cause": data[1]}}
    digest, encoded = hashlib.sha256(data).hexdigest(), base64.b64encode(data).decode("ascii")
    return {"path": _as_text(path), "size": len(data), "sha256": digest, "bytes": encoded}


def _as_text(path: str) -> str:
    """A file's name need not be UTF-8, but a response must be."""
    return os.fsencode(path).decode("utf-8", "replace")
