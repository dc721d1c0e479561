"""The styles that one part of an OpenDocument file can name."""

from __future__ import annotations

from ..elements import child_elements, first_child
from ..model import Element
from .odf_package import OdfPackage
from .office_attributes import Attributes, local_name
from .office_measures import fraction, points, rounded

_LONGEST_CHAIN = 32
_FONT_SIZE = "text/fo:font-size"


class OdfStyles:
    """Properties are keyed by group and name: `fo:color` in `style:text-properties` is `text/fo:color`."""

    def __init__(self, odf: OdfPackage, part: Element | None = None) -> None:
        self._definitions: dict[str, Element] = {}
        self._automatic: set[int] = set()
        self._resolved: dict[str, Attributes] = {}
        automatic = first_child(part or odf.content, "office:automatic-styles")
        fonts = first_child(part or odf.content, "office:font-face-decls")
        for holder in (fonts, first_child(odf.styles, "office:styles"), automatic):
            for style in child_elements(holder) if holder else []:
                name = style["attributes"].get("style:name", style["attributes"].get("draw:name", ""))
                self._definitions[f"{_kind_of(style)}/{name}"] = style
                if holder is automatic:
                    self._automatic.add(id(style))

    def find(self, kind: str, name: str | None) -> Element | None:
        """`kind` is a family such as `paragraph`, `data` for number formats, or a tag such as `text:list-style`."""
        return None if name is None else self._definitions.get(f"{kind}/{name}")

    def chain(self, family: str, name: str | None) -> list[Element]:
        """The style, then its ancestors."""
        chain: list[Element] = []
        style = self.find(family, name) if name else None
        while style and len(chain) < _LONGEST_CHAIN and all(style is not seen for seen in chain):
            chain.append(style)
            style = self.find(family, style["attributes"].get("style:parent-style-name"))
        return chain

    def inherited(self, family: str, name: str | None, attribute: str) -> str | None:
        """The nearest value of a style's own attribute, such as `style:data-style-name`."""
        owners = (style["attributes"] for style in self.chain(family, name))
        return next((owner[attribute] for owner in owners if attribute in owner), None)

    def display_name(self, family: str, name: str | None) -> str | None:
        """The name that a user sees for the nearest style that isn't automatic."""
        named = next((s["attributes"] for s in self.chain(family, name) if id(s) not in self._automatic), None)
        return None if named is None else named.get("style:display-name", named.get("style:name"))

    def properties(self, family: str, name: str | None) -> Attributes:
        """What the style gives, with its ancestors and the family's defaults."""
        key = f"{family}/{name or ''}"
        if key not in self._resolved:
            defaults = self.find(family, "")
            self._resolved[key] = self.over(self._layer({}, defaults) if defaults else {}, family, name)
        return self._resolved[key]

    def over(self, base: Attributes, family: str, name: str | None) -> Attributes:
        """`base` with the style and its ancestors laid over it, as a span lies over its paragraph."""
        for style in reversed(self.chain(family, name)):
            base = self._layer(base, style)
        return base

    def _layer(self, below: Attributes, style: Element) -> Attributes:
        own = own_properties(style)
        font_name = own.get("text/style:font-name")
        if font_name is not None:
            face = self.find("style:font-face", font_name)
            own["text/fo:font-family"] = face["attributes"].get("svg:font-family", font_name) if face else font_name
        if "text/fo:color" in own:
            own.setdefault("text/style:use-window-font-color", "false")
        scale = fraction(own.get(_FONT_SIZE))
        if scale is not None:
            size = points(below.get(_FONT_SIZE))
            own[_FONT_SIZE] = f"{rounded((12 if size is None else size) * scale, 1)}pt"
        return {**below, **own}


def own_properties(style: Element) -> Attributes:
    properties: Attributes = {}
    for group in child_elements(style):
        if group["name"].endswith("-properties"):
            prefix = local_name(group["name"]).removesuffix("-properties")
            for name, value in group["attributes"].items():
                properties[f"{prefix}/{name}"] = value
    return properties


def _kind_of(style: Element) -> str:
    return "data" if style["name"].startswith("number:") else style["attributes"].get("style:family", style["name"])
