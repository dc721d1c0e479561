"""Lays the seed into the session's home."""

import os
import shutil
import subprocess
from pathlib import Path

from folder_files import files_at


def lay_files(seed: Path, empty_folders: list[str], home: Path) -> None:
    """A bundle ships only regular files, and their modes may not survive, so only bytes are copied."""
    for folder in empty_folders:
        (home / folder).mkdir(parents=True, exist_ok=True)
    for path in files_at(str(seed), ""):
        (home / path).parent.mkdir(parents=True, exist_ok=True)
        (home / path).unlink(missing_ok=True)
        shutil.copyfile(seed / path, home / path)


def lay_dconf(folders: list[str], keys: dict[str, str]) -> None:
    """The desktop shares the database, so only the application's own keys are touched."""
    for folder in folders:
        _dconf("reset", "-f", folder)
    for key, value in keys.items():
        _dconf("write", key, value)


def _dconf(*arguments: str) -> None:
    bus = [] if os.environ.get("DBUS_SESSION_BUS_ADDRESS") else ["dbus-run-session", "--"]
    subprocess.run([*bus, "dconf", *arguments], check=True, timeout=60, stdout=subprocess.DEVNULL)
