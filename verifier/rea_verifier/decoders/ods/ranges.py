"""Named ranges, filters and pivot tables."""

from __future__ import annotations

from ...elements import child_elements, descendants
from ...model import Element
from ..office_measures import integer
from ..spreadsheet.formula import unquoted
from ..spreadsheet.members import Criterion, defined_name, member, row_filter
from ..spreadsheet.sheet import Sheet
from ..spreadsheet.walks import attributes_of, listed
from .formula import odf_areas, odf_formula, odf_ranges


def names_of(holder: Element) -> list[Element]:
    found: list[Element] = []
    for attributes in map(attributes_of, listed(holder, "table:named-expressions")):
        name, address = attributes.get("table:name", ""), attributes.get("table:cell-range-address")
        found += defined_name(name, odf_ranges(address) or odf_formula(attributes.get("table:expression", "")))
    return found


def read_data_ranges(body: Element, sheets: dict[str, Sheet]) -> None:
    """Filters, named data ranges and pivot tables are listed apart from the sheets that they are on."""
    for data in listed(body, "table:database-ranges") + listed(body, "table:data-pilot-tables"):
        attributes = data["attributes"]
        address = attributes.get("table:target-range-address")
        target, areas = odf_ranges(address), odf_areas(address)
        sheet = sheets.get(unquoted(target.rpartition("!")[0]))
        if not sheet or not areas:
            continue
        if data["name"] == "table:data-pilot-table":
            source = attributes_of(data, "table:source-cell-range").get("table:cell-range-address")
            sheet.members.append(member("pivot", {"source": odf_ranges(source)}))
            continue
        sheet.members += defined_name(attributes.get("table:name", ""), target)
        buttons = attributes.get("table:display-filter-buttons") == "true"
        criteria = [one for test in descendants(data, "table:filter-condition") for one in _criteria_of(test)]
        if buttons or criteria:
            sheet.members.append(row_filter(areas[0], buttons, criteria))


def _criteria_of(condition: Element) -> list[Criterion]:
    offset = integer(condition["attributes"].get("table:field-number"), 0)
    operator = condition["attributes"].get("table:operator", "=").replace("!=", "<>", 1)
    items = child_elements(condition, "table:filter-set-item") or [condition]
    return [(offset, operator + item["attributes"].get("table:value", "")) for item in items]
