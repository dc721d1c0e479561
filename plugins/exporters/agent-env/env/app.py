"""A desktop application with its seed, as agent-env runs it. application.json beside this file says which."""

import asyncio
import os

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
from desktop import APPLICATION, FOLDER, PROGRAMS, lay_seed, read_state
from windows import has_window

# The runner starts one command, in this folder.
COMMAND = ["python3", "desktop.py", "run"] if APPLICATION["others"] else APPLICATION["command"]


@computer_app(supports=[{"os": {"type": "linux", "display": ["x11"]}, "arch": ["amd64", "arm64"]}])
@linux(
    packages=Packages(apt=[*APPLICATION["packages"], *APPLICATION["fonts"]]),
    sources=[AptSource(**source) for source in APPLICATION["sources"]] or None,
    downloads=[Download(**download) for download in APPLICATION["downloads"]] or None,
    run=[RunScript(**script) for script in APPLICATION["run"]] or None,
    launch=Launch(command=COMMAND, at="boot"),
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
        return all(has_window(program["window_class"]) for program in PROGRAMS)

    @get_data
    def serve_state(self) -> list[DataPart]:
        return [DataPart(data={"state": read_state()})]

    @add_data
    async def add_files(self, parts: list[object]) -> None:
        await app_data.add(parts, self.paths)

    @reset_data
    async def restore_seed(self) -> None:
        await app_data.reset(self.paths)
        await asyncio.to_thread(lay_seed)
