"""text_equals and text_contains."""

from __future__ import annotations

import operator
from collections.abc import Callable
from os.path import commonprefix
from typing import cast

from ..checked_view import resolve_in_file, unresolved_verdict
from ..elements import descendants, normalize_space, whole_text
from ..json_values import preview
from ..model import Check, Element, Grading, Json, Verdict, failed, passed, undecided
from ..pointers import Found

_LONG_START = 150
_CONTEXT = 20


def text_equals(check: Check, grading: Grading) -> Verdict:
    return _text_verdict(check, grading, f"the text {preview(check['value'])}", operator.eq)


def text_contains(check: Check, grading: Grading) -> Verdict:
    return _text_verdict(check, grading, f"text that holds {preview(check['value'])}", operator.contains)


def _text_verdict(check: Check, grading: Grading, wanted: str, accepts: Callable[[str, str], bool]) -> Verdict:
    file, pointer = check["file"], check["pointer"]
    found = resolve_in_file(check, grading.attempt)
    if not isinstance(found, Found):
        return unresolved_verdict(f"{wanted} at {pointer}", found)
    request = f"wanted {wanted} at {pointer} in {file}"
    if found.role not in ("element", "text"):
        return failed(f"{request}, found {preview(found.value)}, which is no XML element, text node or attribute value")
    if found.partial:
        return undecided(f"{request}, but the view is truncated and may have lost some of that text")
    prepare = normalize_space if check.get("normalize_whitespace") else str
    text = prepare(_text_of(cast("Element | str", found.value), check.get("text_attribute")))
    value = prepare(str(check["value"]))
    if accepts(text, value):
        return passed(f"{file} has {wanted} at {pointer}")
    return failed(f"{request}, found {preview(text)}{_late_difference(text, value)}")


def _late_difference(text: str, value: str) -> str:
    """Two long texts can look alike in a message, which shows only how they start."""
    shared = len(commonprefix([text, value]))
    if shared < _LONG_START:
        return ""
    return f"; further on, wanted {preview(value[shared - _CONTEXT :])}, found {preview(text[shared - _CONTEXT :])}"


def _text_of(node: Element | str, text_attribute: Json) -> str:
    if isinstance(node, str) or not isinstance(text_attribute, str):
        return whole_text(node)
    return "".join([holder["attributes"].get(text_attribute, "") for holder in [node, *descendants(node)]])
