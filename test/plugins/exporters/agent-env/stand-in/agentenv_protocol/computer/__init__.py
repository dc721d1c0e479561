from dataclasses import dataclass

from .. import hook

ready_check = hook("ready")


@dataclass(kw_only=True)
class Packages:
    apt: list[str]


@dataclass(kw_only=True)
class Launch:
    command: list[str]
    at: str = "boot"


class ComputerAppEnvironment:
    def __init__(self):
        self.paths = self.declared["paths"]


def computer_app(*, supports):
    assert {"os": {"type": "linux", "display": ["x11"]}, "arch": ["amd64", "arm64"]} in supports
    return lambda app_class: app_class


def linux(*, packages, launch, paths):
    assert not any(inner.startswith(f"{outer}/") for inner in paths for outer in paths), "a path is inside another"

    def declare(app_class):
        app_class.declared = {"packages": packages, "launch": launch, "paths": paths}
        return app_class

    return declare
