"""What a sheet holds beside its cells."""

from __future__ import annotations

import base64
import hashlib
import re
from typing import NamedTuple, TypeAlias

from ...elements import element
from ...model import Element
from ..office_attributes import present
from .addresses import COLUMNS, Area, area_name, column_name
from .formatting import Settings, flag

Criterion: TypeAlias = tuple[int, str]

_INTERNAL_NAMES = (
    "_xl",
    "__Anonymous_Sheet_DB__",
    "Excel_BuiltIn_",
    "Print_Area",
    "Print_Titles",
    "Sheet_Title",
    "_FilterDatabase",
)


class Series(NamedTuple):
    """Each is a canonical formula, or empty."""

    series_names: str
    values: str
    categories: str


def member(tag: str, settings: Settings) -> Element:
    return element(tag, present(settings))


def chart(settings: Settings, series: list[Series]) -> Element:
    data = {
        name: ",".join(filter(None, dict.fromkeys(one[index].replace("$", "") for one in series)))
        for index, name in enumerate(Series._fields)
    }
    return member("chart", {**settings, **data})


def row_filter(area: Area, buttons: bool, criteria: list[Criterion]) -> Element:
    """A filter is known by its header cells: how far down its range goes depends on what was selected."""
    tests = sorted(column_name((area.left + abs(offset)) % COLUMNS) + test for offset, test in criteria)
    header = area_name(area._replace(bottom=area.top))
    return member("filter", {"range": header, "buttons": flag(buttons), "criteria": "; ".join(tests)})


def picture_hash(encoded: str) -> str:
    """The hash that an archive's entry would have, for a picture saved as base64."""
    digits = re.sub(r"[^A-Za-z0-9+/]", "", encoded)
    whole = digits[:-1] if len(digits) % 4 == 1 else digits
    return hashlib.sha256(base64.b64decode(whole + "==")).hexdigest()[:16]


def defined_name(name: str, formula: str) -> list[Element]:
    """A named range or formula, unless an application made the name for itself: for a sort, a filter or printing."""
    return [member("name", {"name": name, "formula": formula})] if name and not name.startswith(_INTERNAL_NAMES) else []
