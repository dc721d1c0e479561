"""What a cell holds."""

from __future__ import annotations

from ...model import Element
from ..office_attributes import Attributes
from ..spreadsheet.values import boolean_value, canonical_number, date_value, duration_value, formula_value
from .formula import odf_formula


def simple_text(cell: Element) -> str | None:
    """The text of a cell that holds one unformatted paragraph or nothing, as nearly all do."""
    children = cell["children"]
    if len(children) != 1:
        return None if children else ""
    paragraph = children[0]
    if isinstance(paragraph, str) or paragraph["name"] != "text:p":
        return None
    texts = paragraph["children"]
    return texts[0] if len(texts) == 1 and isinstance(texts[0], str) else None


def content_of(attributes: Attributes, shown: str, sheet_name: str) -> Attributes | None:
    """What a cell holds, given the text that it shows. An empty cell holds nothing."""
    kind = attributes.get("office:value-type")
    if kind in ("float", "percentage", "currency"):
        value = {"value": canonical_number(attributes.get("office:value", shown)), "type": "number"}
    elif kind == "date":
        value = date_value(attributes.get("office:date-value", shown))
    elif kind == "time":
        value = duration_value(attributes.get("office:time-value", shown))
    elif kind == "boolean":
        value = boolean_value(attributes.get("office:boolean-value") == "true")
    else:
        text = attributes.get("office:string-value") or shown
        value = {"value": text, "type": "text"} if text else None
    formula = attributes.get("table:formula")
    return formula_value(odf_formula(formula, sheet_name), value["value"] if value else None) if formula else value
