"""An SVG drawing as its page and its members, each with its place and the look that it ends up with."""

from __future__ import annotations

from typing import cast

from ..angles import angle_of
from ..elements import child_elements, descendants, element, first_child, normalize_space, whole_text
from ..model import ContentDecoder, Document, Element, Limits, Reading
from ..numerals import format_number, round_to
from .svg_colours import fraction, parse_colour
from .svg_geometry import IDENTITY, Fields, box_fields, length_of, numbers_in, padded, ratio, written, written_all
from .svg_members import caption_fields, members_of
from .svg_scope import Page, Scope
from .svg_source import Source
from .svg_style import Lineage, Style, Stylesheet

_MM_PER_PIXEL = 25.4 / 96
_METADATA = set(
    """title date creator rights publisher identifier source relation language subject coverage description
    contributor license""".split()
)


def _root(document: Document) -> Element:
    result = document.result
    if isinstance(result, Reading) and result.shape == "tree":
        return cast("dict[str, Element]", result.view)["root"]
    return element("")


def _decode(document: Document, limits: Limits) -> Element:
    source = Source(_root(document), limits)
    node, sheet = source.root, Stylesheet(source)
    given = node["attributes"].get
    left, top, box_width, box_height = padded(numbers_in(given("viewBox")), 0.0, 0.0, 0.0, 0.0)
    width, height = length_of(given("width"), box_width, box_width), length_of(given("height"), box_height, box_height)
    scaled = box_width > 0 and box_height > 0 and width > 0 and height > 0
    pixels = (min(width / box_width, height / box_height) or 1.0) if scaled else 1.0
    page = Page(source, sheet, width / pixels, height / pixels, pixels * _MM_PER_PIXEL)
    matrix = (1.0, 0.0, 0.0, 1.0, -left, -top) if scaled else IDENTITY
    scope = Scope(page, node, None, Style().of(Lineage(node, None), sheet), matrix, 0)
    view = first_child(node, "sodipodi:namedview") or element("")
    fields = {
        **_metadata_fields(node),
        **caption_fields(node),
        "width": written(page.width),
        "height": written(page.height),
        "unit_mm": format_number(round_to(page.millimetres, 5)),
        "background": parse_colour(view["attributes"].get("pagecolor", "white"))[0],
        "background_opacity": written(fraction(view["attributes"].get("inkscape:pageopacity"), 0)),
        **({"stylesheet": " ".join(sheet.unread)} if sheet.unread else {}),
    }
    return element("drawing", fields, [*_layout_aids(scope, view), *members_of(scope)])


def _metadata_fields(root: Element) -> Fields:
    """The fields of the document's RDF record that its author filled in."""
    held = [node for metadata in child_elements(root, "metadata") for node in descendants(metadata)]
    work = next((node for node in held if node["name"].endswith(":Work")), None)
    fields: Fields = {}
    for field in child_elements(work) if work else []:
        name = field["name"][field["name"].find(":") + 1 :]
        leaves = [node for node in [field, *descendants(field)] if not child_elements(node)]
        texts = [normalize_space(leaf["attributes"].get("rdf:resource", whole_text(leaf))) for leaf in leaves]
        if name in _METADATA and any(texts):
            fields[name] = ", ".join(filter(None, texts))
    return fields


def _layout_aids(scope: Scope, view: Element) -> list[Element]:
    """Guides, grids that someone set up, and the pages of a document that has several."""
    pages = [
        element("page", _label_field(node) | box_fields(scope._replace(node=node).area()))
        for node in child_elements(view, "inkscape:page")
    ]
    grids: list[Element] = []
    for grid in child_elements(view, "inkscape:grid"):
        spacing = written_all(length_of(grid["attributes"].get(name, "1")) for name in ("spacingx", "spacingy"))
        if spacing != "1 1":
            grids.append(element("grid", {"type": grid["attributes"].get("type", "xygrid"), "grid_spacing": spacing}))
    guides = [_guide(node, scope.page) for node in child_elements(view, "sodipodi:guide")]
    return (pages if len(pages) > 1 else []) + grids + guides


def _label_field(node: Element) -> Fields:
    label = node["attributes"].get("inkscape:label")
    return {"label": label} if label else {}


def _guide(node: Element, page: Page) -> Element:
    """A guide is saved as any point on it, measured up from the page's bottom, and the direction square to it."""
    given = node["attributes"].get
    x, up = padded(numbers_in(given("position")), 0.0, 0.0)
    normal_x, normal_up = padded(numbers_in(given("orientation")), 0.0, 1.0)
    y = page.height - up
    if abs(normal_x) < 1e-6:
        line = {"direction": "horizontal", "y": written(y)}
    elif abs(normal_up) < 1e-6:
        line = {"direction": "vertical", "x": written(x)}
    else:
        slope = ratio(normal_x, normal_up)
        line = {"direction": "slanted", "rotation": written(angle_of(1, slope)), "y": written(y - slope * x)}
    return element("guide", _label_field(node) | line | {"locked": str(given("inkscape:locked") == "true").lower()})


SVG_DECODER = ContentDecoder("svg", lambda document: _root(document)["name"].split(":")[-1] == "svg", _decode)
