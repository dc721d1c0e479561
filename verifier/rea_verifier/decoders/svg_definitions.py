"""A member's clip, mask, filter, markers and patterns, each told in one value, so that its id means nothing."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from ..elements import child_elements, element, normalize_space
from ..model import Element
from .svg_geometry import IDENTITY, Fields, Matrix, numbers_in, transformed, written_all
from .svg_paint import box_space
from .svg_scope import Scope
from .svg_style import Style

_NAMES_ONLY = re.compile(r"id\Z|xmlns|inkscape:|sodipodi:")
_MARKER_SETTINGS = ["refX", "refY", "orient", "markerWidth", "markerHeight", "viewBox"]
_Teller = Callable[[Element], str]


def definition_fields(scope: Scope, marked: bool, draw: Callable[[Scope], list[Element | str]]) -> Fields:
    page, fields = scope.page, dict[str, str]()

    def add(field: str, name: str, tell: _Teller) -> None:
        value = scope.style.get(name)
        definition = page.source.find(value) if value.startswith("url(") else None
        if definition and (told := page.borrowing(definition, lambda: tell(definition))):
            page.source.spend(len(told) // 200)
            fields[field] = told

    def drawn(definition: Element, matrix: Matrix) -> list[Element | str]:
        return draw(scope._replace(matrix=matrix, style=Style()).enter(definition))

    def in_place(definition: Element, units: str) -> list[Element | str]:
        in_box = definition["attributes"].get(units) == "objectBoundingBox"
        return drawn(definition, box_space(scope) if in_box else scope.matrix)

    def once(tell: _Teller) -> _Teller:
        def remembered(definition: Element) -> str:
            if id(definition) not in page.descriptions:
                page.descriptions[id(definition)] = tell(definition)
            return page.descriptions[id(definition)]

        return remembered

    def marker(definition: Element) -> str:
        settings = [definition["attributes"].get(name, "-") for name in _MARKER_SETTINGS]
        return f"{' '.join(settings)} {_told(drawn(definition, IDENTITY))}"

    def pattern(server: Element) -> str:
        if server["name"].endswith("Gradient"):
            return ""
        whole = page.source.completed(server)
        if server["name"] != "pattern":
            return _told(as_written(whole)["children"])
        given = whole["attributes"].get
        tile = numbers_in(" ".join(given(name, "0") for name in ("x", "y", "width", "height")))
        tile += transformed(scope.matrix, given("patternTransform"))
        return f"{written_all(tile)} {_told(drawn(whole, IDENTITY))}"

    add("clip", "clip-path", lambda clip: _told(in_place(clip, "clipPathUnits"), ("fill", "stroke", "opa")))
    add("mask", "mask", lambda mask: _told(in_place(mask, "maskContentUnits")))
    add(
        "filter", "filter", once(lambda definition: re.sub("k[1-4]=0; ", "", _told(as_written(definition)["children"])))
    )
    for place in ("start", "mid", "end") if marked else ():
        add(f"marker_{place}", f"marker-{place}", once(marker))
    for role in () if scope.node["name"] == "g" else ("fill", "stroke"):
        add(f"{role}_pattern", role, pattern)
    return fields


def _told(nodes: Sequence[Element | str], unwanted: tuple[str, ...] = ()) -> str:
    """Elements on one line, such as `rect(height=10; width=20)`."""
    parts: list[str] = []
    for node in nodes:
        if isinstance(node, str):
            parts.append(node)
            continue
        fields = [
            f"{name}={value}"
            for name, value in sorted(node["attributes"].items())
            if name != "locked" and not name.startswith(unwanted) and name.isascii()
        ]
        inner = [_told(node["children"], unwanted)] if node["children"] else []
        parts.append(f"{node['name']}({'; '.join(fields + inner)})")
    return " ".join(parts)


def as_written(node: Element) -> Element:
    """An element that no rule knows, without the names and the layout that a save changes."""
    kept = {name: normalize_space(value) for name, value in node["attributes"].items() if not _NAMES_ONLY.match(name)}
    mixed = bool(child_elements(node))
    members: list[Element | str] = []
    for child in node["children"]:
        if not isinstance(child, str):
            members.append(as_written(child))
        elif text := normalize_space(child):
            members.append(element("run", {}, [text]) if mixed else text)
    return element(node["name"], kept, members)
