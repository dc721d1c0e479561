"""The properties in force on an SVG element: its attributes, the style sheet, its `style`, and what it inherits."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..elements import normalize_space, whole_text
from ..model import Element
from .svg_geometry import length_of
from .svg_source import Source

_INHERITED = set(
    """color fill fill-opacity fill-rule stroke stroke-opacity stroke-width stroke-dasharray stroke-dashoffset
    stroke-linecap stroke-linejoin stroke-miterlimit paint-order marker-start marker-mid marker-end font-family
    font-weight font-style font-variant font-variant-caps font-stretch text-anchor text-align text-decoration
    text-decoration-line text-transform letter-spacing word-spacing line-height baseline-shift writing-mode direction
    white-space""".split()
)
_KNOWN = _INHERITED | set(
    """display visibility opacity mix-blend-mode vector-effect filter clip-path mask stop-color stop-opacity font-size
    shape-inside inline-size""".split()
)
_FONT = re.compile(r"((?:[a-z-]+ |[1-9]00 ){0,4})([0-9.]+[a-z%]+)(?:/([^ ]+))? (.+)", re.DOTALL)
_FONT_SIZES = {"xx-small": 6, "x-small": 8, "small": 10, "medium": 12, "large": 14, "x-large": 18, "xx-large": 24}
_SIMPLE_STEP = re.compile(r">|\*|[.#]?[A-Za-z0-9_-]+(?:[.#][A-Za-z0-9_-]+)*")
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)


class Lineage(NamedTuple):
    """An element and those that it lies in, nearest first."""

    node: Element
    parent: Lineage | None


class _StyleRule(NamedTuple):
    rank: tuple[int, int]
    steps: list[list[str]]
    declarations: str


class Stylesheet:
    """The document's `style` elements, as far as they select by tag, class, id and nesting."""

    def __init__(self, source: Source) -> None:
        self.unread: list[str] = []
        self._source = source
        self._by_last_name: dict[str, list[_StyleRule]] = {}
        self._count = 0
        text = "\n".join(whole_text(node) for node in source.elements if node["name"] == "style")
        for block in _COMMENT.sub("", text).split("}"):
            selectors, *body = normalize_space(block).split("{")
            declarations = "{".join(body)
            for selector in selectors.split(",") if body else []:
                source.spend(1 + len(declarations) // 100)
                if len(body) > 1 or not self._add(selector, declarations):
                    self.unread.append(f"{normalize_space(selector)} {{{declarations.replace(' ', '')}}}")

    def declarations_for(self, lineage: Lineage) -> str:
        if not self._count:
            return ""
        candidates = [rule for name in _names_of(lineage.node) for rule in self._by_last_name.get(name, [])]
        text = ";".join(rule.declarations for rule in sorted(candidates) if self._matches(rule.steps, lineage))
        self._source.spend(len(text) // 100)
        return text

    def _add(self, selector: str, declarations: str) -> bool:
        words = normalize_space(selector.replace(">", " > ")).split(" ")
        if not all(map(_SIMPLE_STEP.fullmatch, words)):
            return False
        steps: list[list[str]] = [re.findall(r"[.#]?[^.#]+", word) for word in reversed(words)]
        specificity = sum({"#": 10_000, ".": 100, "*": 0, ">": 0}.get(name[0], 1) for step in steps for name in step)
        rule = _StyleRule((specificity, self._count), steps, declarations)
        self._by_last_name.setdefault(steps[0][-1], []).append(rule)
        self._count += 1
        return True

    def _matches(self, steps: list[list[str]], start: Lineage) -> bool:
        lineage: Lineage | None = start
        adjacent = True
        for step in steps:
            if step[0] == ">":
                adjacent = True
                continue
            while lineage and not self._fits(step, lineage.node):
                lineage = None if adjacent else lineage.parent
            if not lineage:
                return False
            lineage, adjacent = lineage.parent, False
        return True

    def _fits(self, step: list[str], node: Element) -> bool:
        self._source.spend(1 + len(node["attributes"].get("class", "")) // 100)
        return _names_of(node).issuperset(step)


def _names_of(node: Element) -> set[str]:
    classes = normalize_space(node["attributes"].get("class", "")).split(" ")
    return {"*", node["name"], f"#{node['attributes'].get('id', '')}", *(f".{name}" for name in classes)}


class Style:
    """Siblings that declare the same share one."""

    def __init__(self, values: dict[str, str] | None = None, font_size: float = 12.0) -> None:
        self._values = values or {}
        self.font_size = font_size
        self.refers = any(value.startswith("url(") for value in self._values.values())
        self.paints: dict[str, dict[str, str]] = {}
        self._known: dict[str, Style] = {}

    def get(self, name: str, fallback: str = "") -> str:
        return self._values.get(name, fallback)

    def of(self, lineage: Lineage, sheet: Stylesheet) -> Style:
        """The style of a child. Its attributes are weakest, then the sheet, then its `style`."""
        attributes = lineage.node["attributes"]
        text = "white-space:pre;" if attributes.get("xml:space") == "preserve" else ""
        text += "".join([f"{name}:{value};" for name, value in attributes.items() if name in _KNOWN])
        text += f"{sheet.declarations_for(lineage)};{attributes.get('style', '')}"
        if text not in self._known:
            self._known[text] = self._with(_parse_declarations(text))
        return self._known[text]

    def _with(self, declarations: list[tuple[str, str]]) -> Style:
        values = {name: value for name, value in self._values.items() if name in _INHERITED}
        for name, given in declarations:
            value = self._values.get(name) if given == "inherit" else given
            if value is None:
                values.pop(name, None)
            elif name in _KNOWN:
                values[name] = value
        size, inherited = values.get("font-size", ""), self.font_size
        return Style(values, float(_FONT_SIZES.get(size) or length_of(size, inherited, inherited, inherited)))


def _parse_declarations(text: str) -> list[tuple[str, str]]:
    ordinary: list[tuple[str, str]] = []
    important: list[tuple[str, str]] = []
    for declaration in _COMMENT.sub("", text).split(";"):
        name, _, rest = declaration.partition(":")
        given, mark, _ = rest.partition("!")
        if name and (value := normalize_space(given)):
            (important if mark else ordinary).extend(_longhands(normalize_space(name), value))
    return ordinary + important


def _longhands(name: str, value: str) -> list[tuple[str, str]]:
    if name == "marker":
        return [(f"marker-{place}", value) for place in ("start", "mid", "end")]
    font = _FONT.fullmatch(value) if name == "font" else None
    if not font:
        return [(name, value)]
    weight = re.search("bold|[1-9]00", font[1])
    return [
        ("font-style", "italic" if re.search("italic|oblique", font[1]) else "normal"),
        ("font-weight", weight[0] if weight else "normal"),
        ("font-size", font[2]),
        ("line-height", font[3] or "normal"),
        ("font-family", font[4]),
    ]
