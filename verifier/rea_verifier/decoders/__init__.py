"""The content decoders, in the order they are asked: document formats first, then the generic one of each shape."""

from ..model import ContentDecoder

DECODERS: list[ContentDecoder] = []
