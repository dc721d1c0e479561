"""The owned paths as every runner hands them to verify.py: hashes, bytes and modes. The grading host parses them."""

import base64
import hashlib
import os
import stat
from pathlib import Path

from folder_files import read_inside, walk

DCONF_DATABASE = ".config/dconf/user"
REPLY_FILE = "agent-reply.txt"


def owned_state(owned_paths: list[str], has_dconf: bool, limits: dict[str, int]) -> dict[str, object]:
    root = os.path.realpath(Path.home())
    served = [*owned_paths, *([DCONF_DATABASE] if has_dconf else [])]
    found = {entry for owned in served for entry in walk(root, owned)}
    statuses = {path: status for path, _ in found if (status := _status(root, path))}
    sizes = {path: statuses[path].st_size if path in statuses else 0 for path, is_folder in found if not is_folder}
    files: dict[str, dict[str, object]] = {}
    room = limits["archive_bytes"]
    # Smallest first, so that a stray large file can't use up the room that a document needs.
    for path in sorted(sizes, key=lambda path: (sizes[path], path)):
        data = read_inside(root, path, limits["file_bytes"])
        if isinstance(data, bytes) and (room := room - len(data)) < 0:
            data = "too_large", f"the owned files together pass the limit archive_bytes ({limits['archive_bytes']})"
        if data is not None:
            files[path] = _served(path, data)
    return {
        "files": [files[path] for path in sorted(files)],
        "folders": sorted(_as_text(path) for path, is_folder in found if is_folder),
        "modes": {_as_text(path): stat.S_IMODE(statuses[path].st_mode) & 0o777 for path in sorted(statuses)},
        "may_reply": REPLY_FILE in owned_paths,
    }


def _status(root: str, path: str) -> os.stat_result | None:
    try:
        return os.stat(os.path.join(root, path))
    except OSError:
        return None


def _served(path: str, data: bytes | tuple[str, str]) -> dict[str, object]:
    if isinstance(data, tuple):
        return {"path": _as_text(path), "error": {"code": data[0], "cause": data[1]}}
    digest, encoded = hashlib.sha256(data).hexdigest(), base64.b64encode(data).decode("ascii")
    return {"path": _as_text(path), "size": len(data), "sha256": digest, "bytes": encoded}


def _as_text(path: str) -> str:
    """A file's name need not be UTF-8, but a response must be."""
    return os.fsencode(path).decode("utf-8", "replace")
