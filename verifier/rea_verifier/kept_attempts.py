"""Keeps what a runner's attempt left, as `rea run --keep` does: a folder with home/ and results.json."""

from __future__ import annotations

import json
import os
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path

from .model import Failure


def keep_attempt(
    task: str,
    files: Mapping[str, bytes | Failure],
    folders: list[str],
    modes: Mapping[str, int],
    grade: Mapping[str, object],
    keep: str | None,
) -> None:
    """In `keep`, or else in a new folder under $REA_KEEP/TASK. A failure to keep never costs an attempt its grade."""
    if not keep and not os.environ.get("REA_KEEP"):
        return
    try:
        kept = Path(keep) if keep else _new_folder(Path(os.environ["REA_KEEP"], task))
        home = kept / "home"
        home.mkdir(parents=True)
        for folder in folders:
            _inside(home, folder).mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            if isinstance(data, bytes):
                _inside(home, path).parent.mkdir(parents=True, exist_ok=True)
                _inside(home, path).write_bytes(data)
        for path in sorted(modes, reverse=True):
            if _inside(home, path).exists():
                _inside(home, path).chmod(modes[path] & 0o777)
        not_kept = {path: data.cause for path, data in files.items() if isinstance(data, Failure)}
        results = {"task": task, **grade, "not_kept": not_kept}
        (kept / "results.json").write_text(json.dumps(results, indent=2) + "\n")
    except (OSError, ValueError) as error:
        print(f"The attempt's files could not be kept: {error}", file=sys.stderr)


def _new_folder(parent: Path) -> Path:
    parent.mkdir(parents=True, exist_ok=True)
    return Path(tempfile.mkdtemp(prefix=time.strftime("run-%Y%m%d-%H%M%S-"), dir=parent))


def _inside(home: Path, path: str) -> Path:
    """The paths come from a machine that the agent controlled."""
    if any(part in ("", ".", "..") or "\\" in part for part in path.split("/")):
        raise ValueError(f"{path!r} is no path under the home")
    return home / path
