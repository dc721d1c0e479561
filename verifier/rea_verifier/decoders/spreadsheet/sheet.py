"""What a decoder finds on one sheet."""

from __future__ import annotations

from ...elements import element
from ...model import Element
from ..office_attributes import Attributes, present
from .addresses import Area, area_name, cell_name, column_name
from .budget import Budget
from .empty_cells import empty_cell_formats
from .formatting import PLAIN, Run, Settings, formatted_text
from .lines import Lines
from .members import member
from .range_rules import RangeRules
from .regions import Patch


class Sheet:
    def __init__(self, name: str, budget: Budget) -> None:
        self.name = name
        self.budget = budget
        self.rows = Lines("row")
        self.columns = Lines("column")
        self.rules = RangeRules(budget)
        self.merges: list[Area] = []
        self.arrays: list[Area] = []
        self.links: list[tuple[Area, str]] = []
        self.members: list[Element] = []
        # Whether patches may overlap, so that a plain one can hide another's format.
        self.layered = False
        self._cells: list[Element] = []
        self._patches: list[Patch] = []

    def paint(self, area: Area, cell_format: Attributes) -> None:
        """Formats cells that hold nothing."""
        if cell_format is not PLAIN or self.layered:
            self._patches.append(Patch(area, cell_format, False))

    def add_cell(
        self, row: int, column: int, content: Attributes, cell_format: Attributes, runs: list[Run] | None = None
    ) -> None:
        """`content` is the cell's value and type, or its formula and result."""
        attributes = {"address": f"{column_name(column)}{row + 1}", **content}
        parts: list[Element | str] = []
        if cell_format is not PLAIN or self.layered:
            self._patches.append(Patch(Area(row, column, row, column), cell_format, True))
        if runs:
            cell_format, parts = formatted_text(runs, cell_format)
        if cell_format:
            attributes |= _in_effect(content, cell_format)
        self._cells.append({"name": "cell", "attributes": attributes, "children": parts})

    def add_comment(self, row: int, column: int, text: str) -> None:
        self.members.append(member("comment", {"address": cell_name(row, column), "value": text}))

    def to_element(self, settings: Settings) -> Element:
        breaks = {"row_breaks": self.rows.break_names(), "column_breaks": self.columns.break_names()}
        merges = [area for area in self.merges if area.top < area.bottom or area.left < area.right]
        cells, rows = self._finished_cells(), self.rows.elements(self.budget)
        _forget_merge_centring(cells, merges, rows)
        children: list[Element | str] = [
            *cells,
            *empty_cell_formats(self._patches, merges, self.budget),
            *(element("merge", {"range": area_name(area)}) for area in merges),
            *self.columns.elements(self.budget),
            *rows,
            *self.rules.elements(),
            *self.members,
        ]
        return element("sheet", {"name": self.name, **present({**settings, **breaks})}, children)

    def _finished_cells(self) -> list[Element]:
        """An array formula's other cells hold only cached results, and a link belongs to its cell."""
        if not self.arrays and not self.links:
            return self._cells
        cells = {cell["attributes"]["address"]: cell for cell in self._cells}
        for area in self.arrays:
            first, *results = self._addresses(area)
            for address in results:
                cells.pop(address, None)
            if first in cells:
                cells[first]["attributes"]["array"] = area_name(area)
        for area, link in self.links:
            for address in self._addresses(area):
                cells.setdefault(address, element("cell", {"address": address}))["attributes"]["link"] = link
        return list(cells.values())

    def _addresses(self, area: Area) -> list[str]:
        rows, columns = range(area.top, area.bottom + 1), range(area.left, area.right + 1)
        self.budget.copies(len(rows) * len(columns))
        return [cell_name(row, column) for row in rows for column in columns]


def _in_effect(content: Attributes, cell_format: Attributes) -> Attributes:
    """A number format does nothing to a text, and a text of several lines wraps whatever its format says."""
    if content.get("type") not in ("text", "boolean"):
        return cell_format
    kept = cell_format.copy()
    if kept.get("number_format") != "@":
        kept.pop("number_format", None)
    if "\n" in content["value"]:
        kept.pop("wrap", None)
    return kept


def _forget_merge_centring(cells: list[Element], merges: list[Area], rows: list[Element]) -> None:
    """The command Merge and Center also centres vertically, which doesn't show in one row of automatic height."""
    sized = {row["attributes"]["address"] for row in rows if "height" in row["attributes"]}
    flat = {cell_name(top, left) for top, left, bottom, _ in merges if top == bottom and str(top + 1) not in sized}
    for cell in cells if flat else []:
        if cell["attributes"].get("valign") == "middle" and cell["attributes"]["address"] in flat:
            del cell["attributes"]["valign"]
