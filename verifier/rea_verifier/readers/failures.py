"""The failures that several readers share."""

from __future__ import annotations

from ..model import UnreadableError

_PAST_LIMIT = {
    "file_bytes": ("too_large", "it unpacks to more than"),
    "archive_bytes": ("too_large", "it unpacks to more than"),
    "depth": ("too_deep", "it is nested deeper than"),
    "elements": ("too_many", "it holds more values than"),
    "lines": ("too_many", "it holds more lines than"),
}


def past_limit(name: str, limit: int) -> UnreadableError:
    code, problem = _PAST_LIMIT[name]
    return UnreadableError(code, f"{problem} the limit {name} ({limit})")


def malformed(format_name: str, problem: str) -> UnreadableError:
    return UnreadableError("malformed", f"it is not valid {format_name}: {problem}")


def refuse_inside(within: list[str], containers: list[str], what: str) -> None:
    """Containers are opened one level deep, so that their limits bound all the work."""
    if any(container in within for container in containers):
        raise UnreadableError("nested", f"it is {what} inside an archive, which rea does not open")
