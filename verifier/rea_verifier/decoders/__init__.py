"""The content decoders, in the order they are asked: document formats first, then the generic one of each shape."""

from importlib import import_module
from typing import cast

from ..model import ContentDecoder
from .binary import BINARY_DECODER
from .database import DATABASE_DECODER
from .generic import GENERIC_DECODERS, has_shape
from .separated_values import CSV_DECODER


def _on_demand(name: str, module: str, *shapes: str) -> ContentDecoder:
    """The module's `NAME_DECODER`, loaded once a file of such a shape turns up: verify.py compiles what it loads."""

    def loaded() -> ContentDecoder:
        return cast(ContentDecoder, getattr(import_module(module, __package__), f"{name.upper()}_DECODER"))

    return ContentDecoder(
        name,
        lambda document: any(has_shape(document, shape) for shape in shapes) and loaded().accepts(document),
        lambda document, limits: loaded().decode(document, limits),
    )


DECODERS: list[ContentDecoder] = [
    _on_demand("svg", ".svg", "tree"),
    _on_demand("dxf", ".dxf", "lines"),
    _on_demand("ods", ".ods.decoder", "entries", "tree"),
    _on_demand("xlsx", ".xlsx.decoder", "entries"),
    _on_demand("gnumeric", ".gnumeric.decoder", "tree"),
    CSV_DECODER,
    _on_demand("odt", ".odt.decoder", "entries", "tree"),
    _on_demand("docx", ".docx.decoder", "entries"),
    _on_demand("abw", ".abw.decoder", "tree"),
    _on_demand("odp", ".odp", "entries", "tree"),
    _on_demand("pptx", ".pptx.decoder", "entries"),
    BINARY_DECODER,
    DATABASE_DECODER,
    *GENERIC_DECODERS,
]
