"""Pointers and selectors."""

from .resolve import Found, Resolution, Unresolved, resolve_pointer
from .selectors import Condition, Selector, format_selector, matches_selector, parse_selector, select_members
from .syntax import build_pointer, escape_segment, parse_pointer, parse_position

__all__ = [
    "Condition",
    "Found",
    "Resolution",
    "Selector",
    "Unresolved",
    "build_pointer",
    "escape_segment",
    "format_selector",
    "matches_selector",
    "parse_pointer",
    "parse_position",
    "parse_selector",
    "resolve_pointer",
    "select_members",
]
