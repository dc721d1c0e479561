"""A stand-in for the computer applications of `agentenv_protocol.computer`, which no published release has."""

from dataclasses import dataclass


def ready_check(method):
    method.is_ready_check = True
    return method


@dataclass(kw_only=True)
class Packages:
    apt: list[str]


@dataclass(kw_only=True)
class AptSource:
    apt: str
    suite: str
    components: list[str]
    key: str


@dataclass(kw_only=True)
class Download:
    url: str
    sha256: str
    to: str
    arch: str | None = None


@dataclass(kw_only=True)
class RunScript:
    script: str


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


def linux(*, packages, launch, paths, sources=None, downloads=None, run=None):
    assert not any(inner.startswith(f"{outer}/") for inner in paths for outer in paths), "a path is inside another"

    def declare(app_class):
        app_class.declared = {"packages": packages, "launch": launch, "paths": paths}
        app_class.declared.update(sources=sources, downloads=downloads, run=run)
        return app_class

    return declare
