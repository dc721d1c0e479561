"""What all of a file's sheets draw on."""

from __future__ import annotations

from typing import NamedTuple

from ...model import Element
from ..odf_package import OdfPackage
from ..spreadsheet.budget import Budget
from ..spreadsheet.range_rules import RangeRule
from .styles import CellStyles


class OdsWorkbook(NamedTuple):
    odf: OdfPackage
    styles: CellStyles
    budget: Budget
    validations: dict[str, RangeRule]
    views: dict[str, Element]
