"""The twin of calendar-reader.js. The export embeds it in verify.py, beside the modules that it imports."""

import re
from typing import cast

from rea_verifier.model import Element, FormatReader, Json, Reading, ReadRequest, UnreadableError

FORMAT = "icalendar"
CONTENT_LINE = re.compile(r'([A-Za-z0-9-]+)((?:;(?:"[^"]*"|[^":;])*)*):([^\n]*)')


def read(request: ReadRequest) -> Reading:
    unfolded = re.sub(r"\r?\n[ \t]", "", request.data.decode("utf-8", "replace"))
    lines = [line for line in re.split(r"\r?\n", unfolded) if line]
    if len(lines) > request.limits["elements"]:
        raise UnreadableError("too_many", "it passes the limit elements")
    request.spend(len(lines))
    return Reading(FORMAT, "tree", cast(Json, {"root": tree_of(lines, request.limits["depth"]), "truncated": False}))


def tree_of(lines: list[str], deepest: int) -> Element | str:
    top = Element(name="", attributes={}, children=[])
    opened = [top]
    for line in lines:
        match = CONTENT_LINE.fullmatch(line)
        if not match:
            raise UnreadableError("malformed", "a line is not NAME:VALUE")
        name, parameters, value = match.groups()
        parent = opened[-1]
        if name == "BEGIN":
            opened.append(Element(name=value, attributes={}, children=[]))
            parent["children"].append(opened[-1])
            if len(opened) > deepest:
                raise UnreadableError("too_deep", "it passes the limit depth")
        elif name == "END":
            if parent is top or opened.pop()["name"] != value:
                raise UnreadableError("malformed", f"END:{value} ends nothing")
        else:
            attributes = {"parameters": parameters[1:]} if parameters else {}
            parent["children"].append(Element(name=name, attributes=attributes, children=[value] if value else []))
    if len(opened) > 1 or len(top["children"]) > 1:
        raise UnreadableError("malformed", "it is not one whole calendar")
    return top["children"][0]


READERS = [FormatReader(FORMAT, lambda _name, data: data.startswith(b"BEGIN:VCALENDAR"), read)]
