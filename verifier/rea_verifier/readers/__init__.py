"""The format readers, in the order they are asked."""

from ..model import FormatReader
from .gzip_reader import GZIP_READER
from .json_reader import JSON_READER
from .keyfile_reader import KEYFILE_READER
from .sqlite_reader import SQLITE_READER
from .text_reader import TEXT_READER
from .xml_reader import XML_READER
from .zip_reader import ZIP_READER

READERS: list[FormatReader] = [
    SQLITE_READER,
    ZIP_READER,
    GZIP_READER,
    KEYFILE_READER,
    JSON_READER,
    XML_READER,
    TEXT_READER,
]
