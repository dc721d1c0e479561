"""A DXF drawing of any version as its layers, blocks and entities."""

from __future__ import annotations

import re
from typing import TypedDict, cast

from ..elements import element
from ..model import ContentDecoder, Document, Element, Limits, Reading, UnreadableError
from .dxf_curves import point_fields
from .dxf_entities import entities_of, pen_fields
from .dxf_records import DxfRecord, decode_characters, nth, opens_as_dxf, read_records, written

_AUTOMATIC_BLOCK = re.compile(r"[*$](?:model_space|paper_space|d[0-9]*\Z)")
_UNITS = ["millimetres", "inches", "feet", "miles", "millimetres", "centimetres", "metres", "kilometres"]


class _Lines(TypedDict):
    lines: list[str]


def _view(document: Document) -> _Lines:
    result = document.result
    is_text = isinstance(result, Reading) and result.shape == "lines"
    return cast("_Lines", cast(Reading, result).view) if is_text else {"lines": []}


def _decode(document: Document, limits: Limits) -> Element:
    view = _view(document)
    records = read_records(view["lines"])
    if len(records) > limits["elements"]:
        raise UnreadableError("too_many", f"it holds more values than the limit elements ({limits['elements']})")
    layers = {"0": _layer("0", DxfRecord("LAYER"))}
    blocks: list[Element] = []
    entities: list[Element | str] = []
    section = ""
    holder: list[Element | str] | None = None
    for index, record in enumerate(records):
        if record.type in ("SECTION", "ENDSEC"):
            section = record.text(2)
            holder = entities if section == "ENTITIES" else None
        elif section == "TABLES" and record.type == "LAYER":
            name = decode_characters(record.text(2))
            layers[name] = _layer(name, record)
        elif section == "BLOCKS" and record.type in ("BLOCK", "ENDBLK"):
            name, holder = decode_characters(record.text(2)), None
            if record.type == "BLOCK" and not _AUTOMATIC_BLOCK.match(name.lower()):
                blocks.append(element("block", {"name": name, **point_fields(record.point(10))}))
                holder = blocks[-1]["children"]
        elif holder is not None and record.type != "VERTEX":
            for entity in entities_of(record, _vertices_after(records, index)):
                holder.append(entity)
                name = entity["attributes"]["layer"]
                if name not in layers:
                    layers[name] = _layer(name, DxfRecord("LAYER"))
    return element("drawing", {"units": _units(records)}, [*layers.values(), *blocks, *entities])


def _vertices_after(records: list[DxfRecord], index: int) -> list[DxfRecord]:
    end = index + 1
    while end < len(records) and records[end].type == "VERTEX":
        end += 1
    return records[index + 1 : end]


def _layer(name: str, record: DxfRecord) -> Element:
    states = {
        "hidden": record.has_flag(70, 1) or record.number(62) < 0,
        "locked": record.has_flag(70, 4),
        "printed": record.number(290, 1) != 0,
    }
    return element("layer", {"name": name, **pen_fields(record), **{k: str(v).lower() for k, v in states.items()}})


def _units(records: list[DxfRecord]) -> str:
    header = next((record for record in records if record.type == "SECTION" and record.text(2) == "HEADER"), None)
    variables = header.split(9) if header else []
    code = next((variable.number(70) for variable in variables if variable.text(9) == "$INSUNITS"), 0.0)
    return nth(_UNITS, code, f"unit {written(code)}")


DXF_DECODER = ContentDecoder("dxf", lambda document: opens_as_dxf(_view(document)["lines"]), _decode)
