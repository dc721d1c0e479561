"""The XML view drops the space in `<p><b>one</b> <i>two</i></p>` as layout. A document's reader sees two words."""

from __future__ import annotations

from .model import Element


class _Spaced(list[Element | str]):
    written: list[Element | str]


def only_elements(children: list[Element | str]) -> list[Element | str]:
    """The elements among `children`. The single spaces between them are remembered."""
    elements: list[Element | str] = [child for child in children if type(child) is not str]
    if " " not in children:
        return elements
    spaced = _Spaced(elements)
    spaced.written = [child for child in children if type(child) is not str or child == " "]
    return spaced
