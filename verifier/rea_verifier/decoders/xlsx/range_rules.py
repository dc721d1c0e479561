"""Validations, conditional formats and filters."""

from __future__ import annotations

import re

from ...elements import whole_text
from ...model import Element
from ..office_measures import integer
from ..spreadsheet.addresses import Area, parse_area, parse_areas
from ..spreadsheet.formatting import Settings, flag
from ..spreadsheet.formula import canonical_formula
from ..spreadsheet.members import Criterion, row_filter
from ..spreadsheet.range_rules import RangeRule
from ..spreadsheet.sheet import Sheet
from .parts import attributes_at, every, is_off, is_on, one, text_at
from .styles import XlsxStyles

# Operators and kinds of test, where the vocabulary has another word than the file's with hyphens.
_TESTS = {
    "equal": "=",
    "notEqual": "<>",
    "greaterThan": ">",
    "greaterThanOrEqual": ">=",
    "lessThan": "<",
    "lessThanOrEqual": "<=",
    "expression": "formula",
    "duplicateValues": "duplicate",
    "uniqueValues": "unique",
    "textLength": "length",
    "timePeriod": "date-is",
    "none": "",
}


def _word_for(name: str) -> str:
    return _TESTS.get(name, re.sub("[A-Z]", lambda letter: f"-{letter[0].lower()}", name))


def _operands(formulas: list[str], test: str, own_sheet: str | None = None) -> str:
    used = formulas[: 2 if test.endswith("between") else 1]
    return ",".join(canonical_formula(formula.removeprefix("="), own_sheet) for formula in used)


def _corner_of(areas: list[Area]) -> Area:
    """Formulas are written for the top left corner of all the areas."""
    return Area(min((area.top for area in areas), default=0), min((area.left for area in areas), default=0), 0, 0)


def read_validations(root: Element, sheet: Sheet) -> None:
    extended = every(root, "extLst", "ext", "dataValidations", "dataValidation")
    for validation in every(root, "dataValidations", "dataValidation") + extended:
        attributes = validation["attributes"]
        kind = attributes.get("type", "none")
        test = "" if kind in ("none", "list", "custom") else _word_for(attributes.get("operator", "between"))
        formulas = [text_at(validation, "formula1"), text_at(validation, "formula2")]
        settings = {
            "allow": _word_for(kind),
            "test": test,
            "formula": "" if kind == "none" else _operands(formulas, test),
            "allow_blank": flag(is_on(attributes.get("allowBlank"))),
            "on_error": attributes.get("errorStyle", "stop") if is_on(attributes.get("showErrorMessage")) else None,
            "error": attributes.get("error"),
            "message": attributes.get("prompt"),
        }
        areas = parse_areas(attributes.get("sqref", text_at(validation, "sqref")))
        sheet.rules.add(RangeRule("validation", settings, _corner_of(areas)), areas)


def read_conditions(root: Element, styles: XlsxStyles, sheet: Sheet) -> None:
    for conditions in every(root, "conditionalFormatting"):
        areas = parse_areas(conditions["attributes"].get("sqref"))
        base = _corner_of(areas)
        for rule in every(conditions, "cfRule"):
            look = styles.conditional_format(rule["attributes"].get("dxfId"))
            sheet.rules.add(RangeRule("condition", {**_condition_test(rule, styles, sheet), **look}, base), areas)


def _condition_test(rule: Element, styles: XlsxStyles, sheet: Sheet) -> Settings:
    attributes = rule["attributes"]
    kind, text = attributes.get("type", ""), attributes.get("text")
    test = _word_for(attributes.get("operator", "") if kind == "cellIs" else kind)
    if kind in ("cellIs", "expression"):
        return {"test": test, "formula": _operands([whole_text(f) for f in every(rule, "formula")], test, sheet.name)}
    if kind == "top10":
        end = "bottom" if is_on(attributes.get("bottom")) else "top"
        return {
            "test": end + ("-percent" if is_on(attributes.get("percent")) else ""),
            "formula": attributes.get("rank"),
        }
    if kind == "aboveAverage" and is_off(attributes.get("aboveAverage")):
        return {"test": "below-average"}
    return {
        "test": test,
        "formula": text and '"' + text.replace('"', '""') + '"',
        "colors": " ".join(filter(None, map(styles.colour, every(rule, kind, "color")))),
        "variant": attributes.get(kind) if kind == "timePeriod" else attributes_at(rule, "iconSet").get("iconSet"),
    }


def filters_of(holder: Element) -> list[Element]:
    """The filter of a worksheet or of a table."""
    written = one(holder, "autoFilter")
    area = parse_area(attributes_at(written).get("ref"))
    criteria = [criterion for column in every(written, "filterColumn") for criterion in _criteria_of(column)]
    return [row_filter(area, True, criteria)] if area else []


def _criteria_of(column: Element) -> list[Criterion]:
    offset = integer(column["attributes"].get("colId"), 0)
    criteria: list[Criterion] = []
    for test in (
        every(column, "filters", "filter") + every(column, "customFilters", "customFilter") + every(column, "top10")
    ):
        operator = _word_for(test["attributes"].get("operator", "equal"))
        value = test["attributes"].get("val", "")
        criteria.append((offset, ("top values" if test["name"].endswith("top10") else operator) + value))
    return criteria
