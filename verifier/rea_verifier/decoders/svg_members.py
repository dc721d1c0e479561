"""An SVG drawing's layers, groups, clones, shapes and texts."""

from __future__ import annotations

import re

from ..elements import child_elements, descendants, element, first_child, normalize_space, whole_text
from ..model import Element
from .svg_colours import fraction
from .svg_definitions import as_written, definition_fields
from .svg_geometry import Fields, box_around, box_fields, fitted, multiply, numbers_in, written
from .svg_paint import paint_fields
from .svg_scope import Figure, Scope
from .svg_shapes import shape_of
from .svg_source import link_of
from .svg_text import text_of

_NOT_DRAWN = set(
    """defs style title desc metadata sodipodi:namedview linearGradient radialGradient meshgradient pattern clipPath
    mask filter marker symbol inkscape:path-effect inkscape:perspective""".split()
)
_CONTAINERS = {"g", "a", "switch", "svg", "symbol"}
_GENERATED_ID = re.compile(r"[A-Za-z_]+[0-9][0-9-]*")
_AUTHORED_ATTRIBUTE = re.compile(r"data-|aria-|on[a-z]")
_ONE_LINE = re.compile(r"M[^A-Z]*L[^A-Z]*")


def members_of(scope: Scope) -> list[Element | str]:
    return _as_members(_figures_under(scope))


def _as_members(figures: list[Figure]) -> list[Element | str]:
    return [element(figure.tag, figure.fields, figure.children) for figure in figures]


def _figures_under(scope: Scope) -> list[Figure]:
    figures: list[Figure] = []
    for node in child_elements(scope.node):
        if node["name"] not in _NOT_DRAWN:
            figures += _figures_of(scope.enter(node))
    return figures


def _figures_of(scope: Scope) -> list[Figure]:
    """None for an element that shows nothing, such as the empty text that a stray click leaves."""
    figure = _drawn_by(scope)
    if not figure:
        kept = as_written(scope.node)
        if scope.page.entered:
            scope.page.source.spend(10 * len(descendants(scope.node)))
        return [Figure(kept["name"], kept["attributes"], None, kept["children"])]
    if not figure.box and figure.tag != "layer" and not figure.children:
        return []
    box = box_fields(figure.box) if figure.box and figure.tag != "layer" else {}
    marked = "d" in figure.fields and figure.tag != "rect"
    definitions = definition_fields(scope, marked, members_of) if scope.style.refers else {}
    figure.fields = {**_naming_fields(scope), **box, **figure.fields, **_state_fields(scope), **definitions}
    return [figure]


def _drawn_by(scope: Scope) -> Figure | None:
    name = scope.node["name"]
    if name in ("text", "flowRoot"):
        return text_of(scope)
    if name == "use":
        return _clone(scope)
    if name in _CONTAINERS:
        tag = "layer" if scope.node["attributes"].get("inkscape:groupmode") == "layer" else "group"
        link = link_of(scope.node) if name == "a" else None
        inner = _viewport(scope) if name in ("svg", "symbol") else scope
        return _holding(tag, _figures_under(inner), {} if link is None else {"link": link})
    shape = shape_of(scope)
    if not shape or shape.tag == "image":
        return shape
    shape.fields |= paint_fields(scope, not _ONE_LINE.fullmatch(shape.fields.get("d", "")))
    if shape.tag == "path" and shape.fields["fill"] != "none" and scope.style.get("fill-rule") == "evenodd":
        shape.fields["fill_rule"] = "evenodd"
    return shape


def _holding(tag: str, figures: list[Figure], fields: Fields) -> Figure:
    corners = [value for figure in figures for value in figure.box or ()]
    return Figure(tag, fields, box_around(corners) if corners else None, _as_members(figures))


def _shifted(scope: Scope) -> Scope:
    return scope._replace(matrix=multiply(scope.matrix, (1, 0, 0, 1, scope.across("x"), scope.down("y"))))


def _clone(scope: Scope) -> Figure:
    """A clone holds what it shows."""
    original = scope.page.source.find(link_of(scope.node))
    shown = scope.page.borrowing(original, lambda: _figures_of(_shifted(scope).enter(original))) if original else None
    return _holding("clone", shown or [], {})


def _viewport(scope: Scope) -> Scope:
    """A nested `svg` or a `symbol` has coordinates of its own, and takes its size from the clone that shows it."""
    given = scope.node["attributes"].get
    user = scope._replace(node=scope.parent.node) if scope.parent and scope.parent.node["name"] == "use" else scope
    width = user.across("width", scope.across("width", scope.page.width))
    height = user.down("height", scope.down("height", scope.page.height))
    fit = fitted(numbers_in(given("viewBox")), width, height, given("preserveAspectRatio") == "none")
    return scope._replace(matrix=multiply(_shifted(scope).matrix, fit))


def _naming_fields(scope: Scope) -> Fields:
    """An id that someone chose, unlike `rect842`, is also the member's `name`. A borrowed member has neither."""
    if scope.page.entered:
        return {}
    attributes = scope.node["attributes"]
    fields = {name: value for name, value in attributes.items() if _AUTHORED_ATTRIBUTE.match(name)}
    if label := attributes.get("inkscape:label"):
        fields["label"] = label
    if identifier := attributes.get("id"):
        fields["id"] = identifier
        if not _GENERATED_ID.fullmatch(identifier):
            fields["name"] = identifier
    return fields | caption_fields(scope.node) if scope.node["children"] else fields


def caption_fields(node: Element) -> Fields:
    captions = {"title": first_child(node, "title"), "description": first_child(node, "desc")}
    return {name: text for name, held in captions.items() if held and (text := normalize_space(whole_text(held)))}


def _state_fields(scope: Scope) -> Fields:
    style = scope.style
    fields = {
        "opacity": written(fraction(style.get("opacity"))),
        "hidden": str(style.get("display") == "none" or style.get("visibility") in ("hidden", "collapse")).lower(),
        "locked": str(scope.node["attributes"].get("sodipodi:insensitive", "false") != "false").lower(),
    }
    if style.get("mix-blend-mode", "normal") != "normal":
        fields["blend"] = style.get("mix-blend-mode")
    return fields
