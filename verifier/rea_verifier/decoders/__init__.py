"""The content decoders, in the order they are asked: document formats first, then the generic one of each shape."""

from ..model import ContentDecoder
from .abw.decoder import ABW_DECODER
from .binary import BINARY_DECODER
from .database import DATABASE_DECODER
from .docx.decoder import DOCX_DECODER
from .dxf import DXF_DECODER
from .generic import GENERIC_DECODERS
from .gnumeric.decoder import GNUMERIC_DECODER
from .odp import ODP_DECODER
from .ods.decoder import ODS_DECODER
from .odt.decoder import ODT_DECODER
from .pptx.decoder import PPTX_DECODER
from .separated_values import CSV_DECODER
from .svg import SVG_DECODER
from .xlsx.decoder import XLSX_DECODER

DECODERS: list[ContentDecoder] = [
    SVG_DECODER,
    DXF_DECODER,
    ODS_DECODER,
    XLSX_DECODER,
    GNUMERIC_DECODER,
    CSV_DECODER,
    ODT_DECODER,
    DOCX_DECODER,
    ABW_DECODER,
    ODP_DECODER,
    PPTX_DECODER,
    BINARY_DECODER,
    DATABASE_DECODER,
    *GENERIC_DECODERS,
]
