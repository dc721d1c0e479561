"""Validations and conditional formats."""

from __future__ import annotations

import re

from ...elements import child_elements, first_child
from ...model import Element
from ..office_attributes import Attributes, local_name
from ..office_measures import hex_colour
from ..spreadsheet.addresses import FIRST_CELL, Area
from ..spreadsheet.budget import Budget
from ..spreadsheet.formatting import Settings, flag
from ..spreadsheet.range_rules import RangeRule
from ..spreadsheet.sheet import Sheet
from ..spreadsheet.walks import attributes_of, listed
from .formula import odf_areas, odf_formula, without_namespace
from .styles import CellStyles
from .text import text_of

_COMPARISON = re.compile(r"(<=|>=|!=|<|>|=)(.*)", re.DOTALL)
_CALL = re.compile(r"([a-z-]+)(?:\((.*)\))?", re.DOTALL)
_KIND_OF_VALUE = re.compile(r"cell-content-is-(whole|decimal|date|time)(?:-number)?\(\) and ")
_SUBJECT = re.compile(r"^cell-content(?:-text-length)?(?:\(\)|-is-)")
_TESTS = {"formula-is": "formula", "is-true-formula": "formula", "top-elements": "top", "bottom-elements": "bottom"}


def _test_of(written: str, own_sheet: str | None = None) -> Attributes:
    """A test such as `>2`, `between(1,10)` or `duplicate`."""
    found = _COMPARISON.fullmatch(written) or _CALL.fullmatch(written)
    test, operands = found.groups("") if found else (written, "")
    return {"test": _TESTS.get(test, test.replace("!=", "<>", 1)), "formula": odf_formula(operands, own_sheet)}


def _base_of(address: str | None) -> Area:
    return next(iter(odf_areas(address)), FIRST_CELL)


def validations_of(body: Element, budget: Budget) -> dict[str, RangeRule]:
    rules: dict[str, RangeRule] = {}
    for validation in listed(body, "table:content-validations"):
        attributes, error = validation["attributes"], first_child(validation, "table:error-message")
        is_shown = attributes_of(error).get("table:display") == "true"
        settings = {
            **_allowed(without_namespace(attributes.get("table:condition", ""))),
            "allow_blank": flag(attributes.get("table:allow-empty-cell") != "false"),
            "on_error": attributes_of(error).get("table:message-type", "stop") if is_shown else None,
            "error": text_of(error, budget),
            "message": text_of(first_child(validation, "table:help-message"), budget),
        }
        base = _base_of(attributes.get("table:base-cell-address"))
        rules[attributes.get("table:name", "")] = RangeRule("validation", settings, base)
    return rules


def _allowed(condition: str) -> Settings:
    kind = _KIND_OF_VALUE.match(condition)
    rest = condition[kind.end() :] if kind else condition
    test = _test_of(_SUBJECT.sub("", rest))
    if test["test"] == "in-list":
        return {"allow": "list", "formula": test["formula"].replace('","', ",")}
    if test["test"] == "formula":
        return {"allow": "custom", "formula": test["formula"]}
    return {"allow": "length" if rest.startswith("cell-content-text-length") else kind[1] if kind else None, **test}


def read_conditions(table: Element, styles: CellStyles, sheet: Sheet) -> None:
    for conditions in listed(table, "calcext:conditional-formats"):
        areas = odf_areas(conditions["attributes"].get("calcext:target-range-address"))
        for condition in child_elements(conditions):
            attributes = condition["attributes"]
            settings = {**_condition_test(condition, sheet), **_look_of(styles, attributes)}
            base = _base_of(attributes.get("calcext:base-cell-address"))
            sheet.rules.add(RangeRule("condition", settings, base), areas)


def _condition_test(condition: Element, sheet: Sheet) -> Settings:
    attributes = condition["attributes"]
    if condition["name"] == "calcext:condition":
        return _test_of(attributes.get("calcext:value", ""), sheet.name)
    colours = [entry["attributes"].get("calcext:color") for entry in child_elements(condition)]
    return {
        "test": local_name(condition["name"]),
        "colors": " ".join(filter(None, map(hex_colour, [attributes.get("calcext:positive-color"), *colours]))),
        "variant": attributes.get("calcext:icon-set-type", attributes.get("calcext:date")),
    }


def _look_of(styles: CellStyles, attributes: Attributes) -> Attributes:
    """A condition names its style as a user sees it, where a space is not yet `_20_`."""
    shown = attributes.get("calcext:apply-style-name", attributes.get("calcext:style"))
    return {} if shown is None else styles.format(styles.names_by_label.get(shown, shown))
