"""A stand-in for the cua_bench package: its decorators and its Task."""

from dataclasses import dataclass


@dataclass
class Task:
    description: str
    task_id: str | None = None
    metadata: dict | None = None
    computer: dict | None = None


def _decorator(role):
    def with_split(split="train"):
        def mark(function):
            function.role, function.split = role, split
            return function

        return mark

    return with_split


tasks_config, setup_task, solve_task, evaluate_task = map(_decorator, ("config", "setup", "solve", "evaluate"))
