"""The content decoders, in the order they are asked: document formats first, then the generic one of each shape."""

from ..model import ContentDecoder
from .binary import BINARY_DECODER
from .database import DATABASE_DECODER
from .generic import GENERIC_DECODERS

DECODERS: list[ContentDecoder] = [
    BINARY_DECODER,
    DATABASE_DECODER,
    *GENERIC_DECODERS,
]
