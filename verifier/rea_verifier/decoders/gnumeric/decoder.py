"""A Gnumeric workbook."""

from __future__ import annotations

from ...elements import child_elements, element, first_child, whole_text
from ...model import ContentDecoder, Document, Element, Limits
from ...numerals import parse_decimal
from ..odf_package import OdfPackage
from ..office_archive import Archive, tree_root
from ..office_attributes import Attributes, opaque, present
from ..office_measures import integer
from ..office_properties import odf_properties
from ..spreadsheet.addresses import area_at, parse_area, parse_areas
from ..spreadsheet.budget import Budget
from ..spreadsheet.formatting import flag, item_at
from ..spreadsheet.lines import Lines
from ..spreadsheet.members import Criterion, defined_name, row_filter
from ..spreadsheet.page import area_list
from ..spreadsheet.regions import flatten
from ..spreadsheet.sheet import Sheet
from ..spreadsheet.values import DAYS_TO_1904
from ..spreadsheet.walks import attributes_of, listed, text_at
from .cells import CellReader
from .objects import pictures_of, read_objects
from .parts import gnumeric_formula, is_on
from .set_up import set_up_of
from .styles import BASE_FONT, read_styles

_OPERATORS = {"eq": "=", "ne": "<>", "gt": ">", "gte": ">=", "lt": "<", "lte": "<="}


def _accepts(document: Document) -> bool:
    root = tree_root(document)
    return root is not None and root["name"] == "gnm:Workbook"


def _decode(document: Document, limits: Limits) -> Element:
    root = tree_root(document) or element("gnm:Workbook")
    budget, pictures = Budget(limits), pictures_of(root)
    sizes = [name["attributes"] for name in listed(root, "gnm:SheetNameIndex")]
    convention = attributes_of(root, "gnm:Calculation").get("gnm:DateConvention", text_at(root, "gnm:DateConvention"))
    cells = CellReader(DAYS_TO_1904 if "1904" in convention else 0)
    sheets: list[Element] = []
    for index, source in enumerate(listed(root, "gnm:Sheets")):
        sheet, size = Sheet(text_at(source, "gnm:Name"), budget), item_at(sizes, index, {})
        whole = area_at(0, 0, integer(size.get("gnm:Rows"), 65_536), integer(size.get("gnm:Cols"), 256))
        cells.read(source, sheet, flatten(read_styles(source, sheet, whole), budget))
        read_objects(source, sheet, pictures)
        sheets.append(_finish(source, sheet))
    is_protected = any(
        text_at(setting, "gnm:name").endswith("::is_protected") and is_on(text_at(setting, "gnm:value"))
        for setting in listed(root, "gnm:Attributes")
    )
    properties = odf_properties(
        OdfPackage(Archive(document), root, None, first_child(root, "office:document-meta"), root)
    )
    settings = present({**BASE_FONT, "protected": flag(is_protected)})
    return element("workbook", settings, [*sheets, *_names_of(root), *properties])


def _finish(source: Element, sheet: Sheet) -> Element:
    def built_in(wanted: str) -> str:
        name = next((one for one in listed(source, "gnm:Names") if text_at(one, "gnm:name") == wanted), None)
        return area_list(parse_areas(gnumeric_formula(text_at(name, "gnm:value"))))

    page = first_child(source, "gnm:PrintInformation")
    _read_lines(listed(source, "gnm:Cols"), listed(page, "gnm:hPageBreaks"), sheet.columns)
    _read_lines(listed(source, "gnm:Rows"), listed(page, "gnm:vPageBreaks"), sheet.rows)
    sheet.merges += [area for merge in listed(source, "gnm:MergedRegions") if (area := parse_area(whole_text(merge)))]
    for written in listed(source, "gnm:Filters"):
        if area := parse_area(written["attributes"].get("Area")):
            criteria = [one for test in child_elements(written) for one in _criteria_of(test["attributes"])]
            sheet.members.append(row_filter(area, True, criteria))
    sheet.members += [*_names_of(source), *map(opaque, listed(source, "gnm:Scenarios"))]
    repeated = (attributes_of(page, f"gnm:repeat_{side}").get("value") for side in ("top", "left"))
    titles = area_list([area for text in repeated for area in parse_areas(text)]) or built_in("Print_Titles")
    return sheet.to_element({**set_up_of(source), "print_range": built_in("Print_Area"), "print_titles": titles})


def _read_lines(written: list[Element], breaks: list[Element], lines: Lines) -> None:
    for line in map(attributes_of, written):
        first, count = integer(line.get("No"), -1), integer(line.get("Count"), 1)
        size = parse_decimal(line.get("Unit", "")) if is_on(line.get("HardSize")) else None
        lines.add(first, count, size, is_on(line.get("Hidden")), integer(line.get("OutlineLevel"), 0))
    marks = map(attributes_of, breaks)
    lines.breaks += [max(0, integer(mark.get("pos"), 0)) for mark in marks if mark.get("type") == "manual"]


def _criteria_of(test: Attributes) -> list[Criterion]:
    """Gnumeric writes a test's value as `ValueType0`, and its type as `Value0`."""
    offset = integer(test.get("Index"), 0)
    if test.get("Type") != "expr":
        return [(offset, test.get("Type", "") + test.get("count", ""))]
    operands = ((test.get(f"Op{index}"), test.get(f"ValueType{index}", "")) for index in "01")
    return [(offset, _OPERATORS.get(operator, operator) + value) for operator, value in operands if operator]


def _names_of(holder: Element) -> list[Element]:
    names = ((text_at(one, "gnm:name"), text_at(one, "gnm:value")) for one in listed(holder, "gnm:Names"))
    return [found for name, formula in names for found in defined_name(name, gnumeric_formula(formula))]


GNUMERIC_DECODER = ContentDecoder("gnumeric", _accepts, _decode)
