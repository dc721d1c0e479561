"""A slide, layout or master, with all that its shapes inherit from."""

from __future__ import annotations

from dataclasses import dataclass

from ...model import Element
from ..ooxml_drawing import DrawingPart


@dataclass(frozen=True)
class SlidePart(DrawingPart):
    layout: Element | None
    master: Element | None
    default_text: Element | None
    # The effects on shapes, by their id.
    animations: dict[str, str]
