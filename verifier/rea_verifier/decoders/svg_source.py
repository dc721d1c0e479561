"""The SVG file being decoded: its elements by id, and how much work its references may still cause."""

from __future__ import annotations

import re

from ..elements import child_elements, descendants, element
from ..model import Element, Limits, UnreadableError

_PREFIXES = {
    "http://www.w3.org/2000/svg": "",
    "http://www.w3.org/1999/xlink": "xlink:",
    "http://www.inkscape.org/namespaces/inkscape": "inkscape:",
    "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd": "sodipodi:",
}
_REFERENCE = re.compile(r"""(?:url\(["' ]*)?#([^"') ]+)""")
_LONGEST_CHAIN = 16


class Source:
    def __init__(self, root: Element, limits: Limits) -> None:
        self.limits = limits
        self.root = _with_usual_prefixes(root)
        self.elements = descendants(self.root)
        self._by_id = {node["attributes"].get("id"): node for node in reversed(self.elements)}
        self._budget = 2 * limits["elements"]

    def find(self, reference: str | None) -> Element | None:
        """What `#id` or `url(#id)` stands for."""
        match = _REFERENCE.match(reference or "")
        return self._by_id.get(match[1]) if match else None

    def completed(self, node: Element) -> Element:
        """A gradient or a pattern with what it takes from those that it links to."""
        whole = element(node["name"], node["attributes"], node["children"])
        linked: Element | None = node
        for _ in range(_LONGEST_CHAIN):
            if not (linked := self.find(link_of(linked))):
                break
            whole["attributes"] = linked["attributes"] | whole["attributes"]
            if not child_elements(whole):
                whole["children"] = linked["children"]
        self.spend(1 + len(whole["attributes"]) + len(whole["children"]))
        return whole

    def spend(self, work: int) -> None:
        self._budget -= work
        if self._budget < 0:
            cause = (
                f"its clones, definitions and style rules unfold past the limit elements ({self.limits['elements']})"
            )
            raise UnreadableError("too_many", cause)


def link_of(node: Element) -> str | None:
    return node["attributes"].get("href", node["attributes"].get("xlink:href"))


def _with_usual_prefixes(root: Element) -> Element:
    """A script may write `ns0:rect` and `ns1:label`."""
    renames = {
        f"{name[6:]}:": _PREFIXES[value]
        for name, value in root["attributes"].items()
        if name.startswith("xmlns:") and value in _PREFIXES and _PREFIXES[value] != f"{name[6:]}:"
    }

    def rename(name: str) -> str:
        end = name.find(":") + 1
        return renames.get(name[:end], name[:end]) + name[end:]

    def rewrite(node: Element) -> Element:
        attributes = {rename(name): value for name, value in node["attributes"].items()}
        children = [child if isinstance(child, str) else rewrite(child) for child in node["children"]]
        return element(rename(node["name"]), attributes, children)

    only_declared = list(renames) == ["svg:"] and root["name"] == "svg"
    unused = only_declared and not any(node["name"].startswith("svg:") for node in descendants(root))
    return root if not renames or unused else rewrite(root)
