"""How a sheet is laid out on paper and on the screen."""

from __future__ import annotations

from ..office_measures import rounded
from .addresses import COLUMNS, ROWS, Area, area_name, cell_name
from .values import canonical_number

# Letter has no name, since it is what a file that gives no size gets.
_PAPERS = (
    ("", 612, 792),
    ("legal", 612, 1008),
    ("tabloid", 792, 1224),
    ("a3", 842, 1191),
    ("a4", 595, 842),
    ("a5", 420, 595),
)


def paper_name(width: float | None, height: float | None) -> str | None:
    if width is None or height is None:
        return None
    short, long = min(width, height), max(width, height)
    known = (name for name, across, down in _PAPERS if abs(across - short) + abs(down - long) < 4)
    return next(known, f"{rounded(short, 0)} {rounded(long, 0)}")


def page_margins(points: list[float]) -> str:
    return " ".join(rounded(margin, 1) for margin in points)


def page_fit(across: int, down: int) -> str | None:
    return f"{across} by {down}" if across or down else None


def page_band(left: str, centre: str, right: str) -> str:
    """A header's or footer's three parts in Excel's notation, such as `&LDraft&CPage &P`."""
    return (left and f"&L{left}") + (centre and f"&C{centre}") + (right and f"&R{right}")


def page_centring(across: bool, down: bool) -> str | None:
    return ("both" if down else "horizontal") if across else "vertical" if down else None


def area_list(areas: list[Area]) -> str:
    return ",".join(map(area_name, areas))


def frozen_at(rows: int, columns: int) -> str | None:
    """The first cell that scrolls, below and right of the frozen ones."""
    return cell_name(rows, columns) if rows + columns > 0 and 0 <= rows < ROWS and 0 <= columns < COLUMNS else None


def page_scale(written: str | None) -> str | None:
    """A percentage, unless it is 100."""
    scale = canonical_number((written or "").removesuffix("%"))
    return None if scale == "100" else scale
