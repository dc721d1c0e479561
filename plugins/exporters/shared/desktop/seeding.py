"""Lays a state of the owned paths into the home."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import TypedDict


class Listing(TypedDict):
    """Git and the runners keep neither empty folders nor modes, and a file that git ignored must be missed at once."""

    files: list[str]
    empty_folders: list[str]
    modes: dict[str, int]


def clear(owned_paths: list[str]) -> None:
    for path in (Path.home() / owned for owned in owned_paths):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def lay(source: Path, listing: Listing, dconf_paths: list[str], dconf_keys: dict[str, str]) -> None:
    home = Path.home()
    # A task may check modes, so they must not depend on this machine's umask.
    umask = os.umask(0o022)
    try:
        for folder in listing["empty_folders"]:
            (home / folder).mkdir(parents=True, exist_ok=True)
        for path in listing["files"]:
            (home / path).parent.mkdir(parents=True, exist_ok=True)
            (home / path).unlink(missing_ok=True)
            shutil.copyfile(source / path, home / path)
    finally:
        os.umask(umask)
    for path in sorted(listing["modes"], reverse=True):
        (home / path).chmod(listing["modes"][path])
    # The desktop shares the database, so only the application's own keys are touched.
    for folder in dconf_paths:
        _dconf("reset", "-f", folder)
    for key, value in dconf_keys.items():
        _dconf("write", key, value)


def _dconf(*arguments: str) -> None:
    bus = [] if os.environ.get("DBUS_SESSION_BUS_ADDRESS") else ["dbus-run-session", "--"]
    subprocess.run([*bus, "dconf", *arguments], check=True, timeout=60, stdout=subprocess.DEVNULL)
