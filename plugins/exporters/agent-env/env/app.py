"""A desktop application with its seed, as agent-env runs it. application.json beside this file says which."""

import asyncio
import json
import os
from pathlib import Path

from agentenv_protocol import DataPart, add_data, get_data, reset_data  # pyright: ignore[reportMissingImports]
from agentenv_protocol.computer import (  # pyright: ignore[reportMissingImports]
    AptSource,
    ComputerAppEnvironment,
    Download,
    Launch,
    Packages,
    RunScript,
    app_data,
    computer_app,
    linux,
    ready_check,
)
from owned_state import owned_state
from seeding import lay_dconf, lay_files
from windows import has_window

FOLDER = Path(__file__).resolve().parent
APPLICATION = json.loads((FOLDER / "application.json").read_text(encoding="utf-8"))


@computer_app(supports=[{"os": {"type": "linux", "display": ["x11"]}, "arch": ["amd64", "arm64"]}])
@linux(
    packages=Packages(apt=APPLICATION["packages"]),
    sources=[AptSource(**source) for source in APPLICATION["sources"]] or None,
    downloads=[Download(**download) for download in APPLICATION["downloads"]] or None,
    run=[RunScript(**script) for script in APPLICATION["run"]] or None,
    launch=Launch(command=APPLICATION["command"], at="boot"),
    paths=APPLICATION["owned_paths"],
)
class Application(ComputerAppEnvironment):
    def __init__(self) -> None:
        super().__init__()
        # A server that restarts in the middle of a run must not overwrite the agent's work.
        if not os.path.exists(FOLDER / app_data.INITIAL):
            lay_seed()
            app_data.keep_initial(self.paths)

    @ready_check
    def shows_its_window(self) -> bool:
        return APPLICATION["window_class"] is None or has_window(APPLICATION["window_class"])

    @get_data
    def serve_state(self) -> list[DataPart]:
        state = owned_state(Path.home(), APPLICATION["owned_paths"], APPLICATION["limits"])
        return [DataPart(data={"state": state})]

    @add_data
    async def add_files(self, parts: list[object]) -> None:
        await app_data.add(parts, self.paths)

    @reset_data
    async def restore_seed(self) -> None:
        await app_data.reset(self.paths)
        await asyncio.to_thread(lay_seed)


def lay_seed() -> None:
    lay_files(FOLDER / "seed", APPLICATION["empty_folders"], Path.home())
    lay_dconf(APPLICATION["dconf_paths"], APPLICATION["dconf_keys"])
