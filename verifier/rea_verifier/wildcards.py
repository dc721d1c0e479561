"""Patterns in which `*` stands for any characters. They take linear time whatever the text."""

from collections.abc import Callable, Iterable
from functools import cache, partial


def matches_wildcard(pattern: str, text: str) -> bool:
    if "*" not in pattern:
        return pattern == text
    first, *middle, last = pattern.split("*")
    if not text.startswith(first):
        return False
    position = len(first)
    for part in middle:
        found = text.find(part, position)
        if found < 0:
            return False
        position = found + len(part)
    return len(text) - position >= len(last) and text.endswith(last)


def matches_any_wildcard(patterns: Iterable[str], text: str) -> bool:
    return any(matches_wildcard(pattern, text) for pattern in patterns)


def wildcard_test(patterns: Iterable[str]) -> Callable[[str], bool]:
    """For the names of attributes, which a large document asks about a million times."""
    return cache(partial(matches_any_wildcard, patterns))
