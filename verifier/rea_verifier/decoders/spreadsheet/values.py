"""What a cell holds, in one spelling."""

from __future__ import annotations

import math
import re
from datetime import date
from decimal import ROUND_HALF_UP, Context
from functools import lru_cache

from ...numerals import format_number, parse_decimal
from ..office_attributes import Attributes
from .number_format import temporal_type

DAYS_TO_1904 = 1462

_DAY = 86_400_000
_EPOCH = date(1899, 12, 30).toordinal()
_FIRST_SERIAL, _LAST_SERIAL = -693_593, 2_958_465
_FIFTEEN_DIGITS = Context(prec=15, rounding=ROUND_HALF_UP)
_ISO_DATE = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2})(?:T([0-9]{2}):([0-9]{2}):([0-9]{2}(?:\.[0-9]+)?)Z?)?")
_DURATION = re.compile(r"(-?)P(?:([0-9]{1,9})D)?T?(?:([0-9]{1,9})H)?(?:([0-9]{1,9})M)?(?:([0-9]{1,9}(?:\.[0-9]+)?)S)?")


@lru_cache(maxsize=1 << 16)
def canonical_number(text: str) -> str:
    """To 15 digits, which is all that every application keeps."""
    value = parse_decimal(text)
    if value is None:
        return text
    return format_number(float(_FIFTEEN_DIGITS.create_decimal_from_float(value)) if len(text) > 15 else value)


def boolean_value(is_true: bool) -> Attributes:
    return {"value": "true" if is_true else "false", "type": "boolean"}


def serial_value(text: str, number_format: str | None, shift: int) -> Attributes:
    """A number, which its format may make a date or a time. `shift` is the days from the usual epoch to the file's."""
    kind = temporal_type(number_format) if number_format else None
    serial = parse_decimal(text) if kind else None
    if serial is None or serial < _FIRST_SERIAL or serial + shift >= _LAST_SERIAL:
        return {"value": canonical_number(text), "type": "number"}
    if kind == "time":
        return {"value": _clock(math.floor(serial * _DAY + 0.5)), "type": "time"}
    days, time = divmod(math.floor((serial + shift) * _DAY + 0.5), _DAY)
    return _date_and_time(date.fromordinal(_EPOCH + days).isoformat(), time)


def date_value(iso: str) -> Attributes:
    found = _ISO_DATE.fullmatch(iso)
    return _date_and_time(found[1], _milliseconds(*found.groups("0")[1:])) if found else {"value": iso, "type": "date"}


def duration_value(iso: str) -> Attributes:
    """`PT09H15M00S` is `09:15:00`."""
    found = _DURATION.fullmatch(iso)
    if not found:
        return {"value": iso, "type": "time"}
    sign, days, *rest = found.groups("0")
    time = min(int(days), _LAST_SERIAL) * _DAY + _milliseconds(*rest)
    return {"value": _clock(-time if sign else time), "type": "time"}


def formula_value(formula: str, result: str | None) -> Attributes:
    """Calc saves a plain truth value as the formula `=TRUE()`."""
    if formula in ("TRUE", "FALSE"):
        return boolean_value(formula == "TRUE")
    return {"formula": f"={formula}"} if result is None else {"formula": f"={formula}", "result": result}


def _milliseconds(hours: str, minutes: str, seconds: str) -> int:
    return (int(hours) * 60 + int(minutes)) * 60_000 + math.floor(float(seconds) * 1000 + 0.5)


def _date_and_time(day: str, time: int) -> Attributes:
    return {"value": f"{day}T{_clock(time)}" if time else day, "type": "date"}


def _clock(time: int) -> str:
    if time < 0:
        return f"-{_clock(-time)}"
    seconds, rest = divmod(time, 1000)
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}" + (f".{rest:03}" if rest else "")
