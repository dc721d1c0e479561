"""What all of a file's sheets draw on."""

from __future__ import annotations

from typing import NamedTuple

from ...model import Element
from ..ooxml_package import OoxmlPackage
from ..spreadsheet.budget import Budget
from .styles import XlsxStyles


class RichString(NamedTuple):
    text: str
    parts: list[Element]


class XlsxWorkbook(NamedTuple):
    ooxml: OoxmlPackage
    styles: XlsxStyles
    budget: Budget
    strings: list[RichString]
    date_shift: int
