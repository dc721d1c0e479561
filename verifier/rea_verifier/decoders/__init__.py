"""The content decoders, in the order they are asked: document formats first, then the generic one of each shape."""

from ..model import ContentDecoder
from .binary import BINARY_DECODER
from .database import DATABASE_DECODER
from .dxf import DXF_DECODER
from .generic import GENERIC_DECODERS
from .svg import SVG_DECODER

DECODERS: list[ContentDecoder] = [
    SVG_DECODER,
    DXF_DECODER,
    BINARY_DECODER,
    DATABASE_DECODER,
    *GENERIC_DECODERS,
]
