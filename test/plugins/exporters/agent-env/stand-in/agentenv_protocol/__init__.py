"""A stand-in for agent-env's protocol package, which can't be installed with this project. It holds what rea uses."""

from dataclasses import dataclass


@dataclass
class DataPart:
    data: dict
    kind: str = "data"


def hook(name):
    def mark(method):
        method.hook = name
        return method

    return mark


add_data, get_data, reset_data = hook("data/add"), hook("data/get"), hook("data/reset")
