"""An Office Open XML workbook."""

from __future__ import annotations

from ...elements import child_elements, descendants, element, whole_text
from ...model import ContentDecoder, Document, Element, Limits, UnreadableError
from ..office_attributes import local_name, opaque, present
from ..office_measures import integer
from ..office_properties import ooxml_properties
from ..ooxml_package import OoxmlPackage, ooxml_kind
from ..spreadsheet.addresses import parse_area, parse_areas
from ..spreadsheet.budget import Budget
from ..spreadsheet.formatting import flag
from ..spreadsheet.formula import canonical_formula, sheet_name
from ..spreadsheet.members import defined_name, member
from ..spreadsheet.page import area_list
from ..spreadsheet.sheet import Sheet
from ..spreadsheet.values import DAYS_TO_1904
from .drawings import drawings_of
from .grid import Grid, rich_string
from .parts import attributes_at, every, is_on, one, relationship_id, string_of
from .range_rules import filters_of, read_conditions, read_validations
from .set_up import set_up_of
from .styles import XlsxStyles
from .workbook import XlsxWorkbook

# A worksheet's children that nothing here reads, though they mean something. They are kept by their hash.
_UNREAD = ("scenarios", "protectedRanges", "dataConsolidate", "oleObjects")


def _decode(document: Document, limits: Limits) -> Element:
    ooxml = OoxmlPackage(document)
    main = ooxml.main_part()
    root = ooxml.xml(main)
    styles = XlsxStyles(ooxml.related_xml(main, "styles"), ooxml.related_xml(main, "theme"))
    strings = [rich_string(item) for item in every(ooxml.related_xml(main, "sharedStrings"), "si")]
    date_shift = DAYS_TO_1904 if is_on(attributes_at(root, "workbookPr").get("date1904")) else 0
    workbook = XlsxWorkbook(ooxml, styles, Budget(limits), strings, date_shift)
    names: dict[str, list[Element]] = {}
    for name in every(root, "definedNames", "definedName"):
        names.setdefault(name["attributes"].get("localSheetId", ""), []).append(name)
    sheets: dict[str, Element] = {}
    for index, entry in enumerate(every(root, "sheets", "sheet")):
        part = ooxml.target(main, relationship_id(entry["attributes"])) or ""
        worksheet = None if part in sheets else ooxml.xml(part)
        if not worksheet:
            raise UnreadableError("malformed", f"the sheet {entry['attributes'].get('name')} has no part of its own")
        sheets[part] = _sheet_of(workbook, entry, part, worksheet, names.get(str(index), []))
    is_protected = is_on(attributes_at(root, "workbookProtection").get("lockStructure"))
    settings = present({**styles.base_font, "protected": flag(is_protected)})
    return element("workbook", settings, [*sheets.values(), *_names_of(names.get("", [])), *ooxml_properties(ooxml)])


def _sheet_of(workbook: XlsxWorkbook, entry: Element, part: str, worksheet: Element, names: list[Element]) -> Element:
    def built_in(name: str) -> str:
        found = (one for one in names if one["attributes"].get("name") == f"_xlnm.{name}")
        return area_list(parse_areas(whole_text(next(found, ""))))

    sheet = Sheet(entry["attributes"].get("name", ""), workbook.budget)
    Grid(workbook, sheet).read(worksheet)
    read_validations(worksheet, sheet)
    read_conditions(worksheet, workbook.styles, sheet)
    _read_marks(workbook.ooxml, part, worksheet, sheet)
    _read_related(workbook, part, sheet)
    unread = [opaque(child) for child in child_elements(worksheet) if local_name(child["name"]) in _UNREAD]
    sheet.members += filters_of(worksheet) + drawings_of(workbook, part) + _names_of(names) + unread
    hidden = flag(entry["attributes"].get("state", "visible") != "visible")
    printed = {"print_range": built_in("Print_Area"), "print_titles": built_in("Print_Titles")}
    return sheet.to_element({"hidden": hidden, **set_up_of(worksheet, workbook.styles), **printed})


def _read_marks(ooxml: OoxmlPackage, part: str, worksheet: Element, sheet: Sheet) -> None:
    """Merges, links and page breaks."""
    for merge in every(worksheet, "mergeCells", "mergeCell"):
        if area := parse_area(merge["attributes"].get("ref")):
            sheet.merges.append(area)
    for link in map(attributes_at, every(worksheet, "hyperlinks", "hyperlink")):
        area, location = parse_area(link.get("ref")), link.get("location")
        target = (ooxml.target(part, relationship_id(link)) or "") + (f"#{location}" if location else "")
        if area and target:
            sheet.links.append((area, target))
    for tag, lines in (("rowBreaks", sheet.rows), ("colBreaks", sheet.columns)):
        lines.breaks += [max(0, integer(mark["attributes"].get("id"), 0)) for mark in every(worksheet, tag, "brk")]


def _read_related(workbook: XlsxWorkbook, part: str, sheet: Sheet) -> None:
    """Comments, tables and pivot tables, which have parts of their own."""
    ooxml = workbook.ooxml
    for kind, target in ooxml.relationships(part).values():
        root = ooxml.xml(target) if kind in ("comments", "table", "pivotTable") else None
        if not root:
            continue
        workbook.budget.steps(len(descendants(root)))
        for comment in every(root, "commentList", "comment"):
            if area := parse_area(comment["attributes"].get("ref")):
                sheet.add_comment(area.top, area.left, string_of(one(comment, "text")))
        if kind == "table":
            formula = f"{sheet_name(sheet.name)}!{root['attributes'].get('ref', '')}"
            name = member("name", {"name": root["attributes"].get("displayName"), "formula": formula})
            sheet.members += [name, *filters_of(root)]
        elif kind == "pivotTable":
            source = attributes_at(ooxml.related_xml(target, "pivotCacheDefinition"), "cacheSource", "worksheetSource")
            cells = f"{sheet_name(source.get('sheet', ''))}!{source.get('ref', '')}"
            sheet.members.append(member("pivot", {"source": source.get("name", cells)}))


def _names_of(names: list[Element]) -> list[Element]:
    written = ((name["attributes"].get("name", ""), whole_text(name)) for name in names)
    return [found for name, formula in written for found in defined_name(name, canonical_formula(formula))]


XLSX_DECODER = ContentDecoder("xlsx", lambda document: ooxml_kind(document) == "workbook", _decode)
