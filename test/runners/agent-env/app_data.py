"""A stand-in for `agentenv_protocol.computer.app_data`, which no published release has."""

import shutil
from pathlib import Path

INITIAL = Path(".agentenv/initial")


def _copy(source, target):
    if source.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if source.is_dir() else shutil.copy)(source, target)


def keep_initial(paths):
    if not INITIAL.exists():
        INITIAL.mkdir(parents=True)
        for path in paths:
            _copy(Path.home() / path, INITIAL / path)


async def reset(paths):
    for path in paths:
        target = Path.home() / path
        if target.is_dir():
            shutil.rmtree(target)
        target.unlink(missing_ok=True)
        _copy(INITIAL / path, target)
