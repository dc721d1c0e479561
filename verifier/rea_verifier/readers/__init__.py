"""The format readers, in the order they are asked."""

from ..model import FormatReader

READERS: list[FormatReader] = []
