"""A view's shape says what each value in it is, and which of them the reader may have cut short."""

from __future__ import annotations

from typing import NamedTuple, cast

from ..model import Json

_ROLES_BY_KEY = {
    ("tree", "root"): "element",
    ("element", "children"): "children",
    ("element", "attributes"): "attributes",
    ("entries", "entries"): "listing",
    ("tables", "tables"): "table-set",
}
_MEMBER_ROLES = {"attributes": "text", "listing": "entry", "table-set": "table"}


class Place(NamedTuple):
    """A value of a view. With `cut`, the view may leave out some of the value's own members."""

    value: Json
    role: str
    cut: bool


def field(owner: Json, key: str) -> Json:
    return owner.get(key) if isinstance(owner, dict) else None


def top_of(shape: str, view: Json) -> Place:
    return Place(view, shape, shape in ("lines", "tree", "entries") and field(view, "truncated") is True)


def place_in(parent: Place, key: str, value: Json) -> Place:
    """The place of `value`, which `parent` holds under `key`."""
    role = _role_in(parent.role, key, value)
    if role in ("entry", "table"):
        return Place(value, role, role == "table" and field(value, "truncated") is True)
    if parent.role == "entry" and key == "view":
        return top_of(str(field(parent.value, "shape")), value)
    return Place(value, role, parent.cut and isinstance(value, dict | list))


def _role_in(parent: str, key: str, value: Json) -> str:
    if parent == "children":
        return "text" if isinstance(value, str) else "element"
    return _ROLES_BY_KEY.get((parent, key)) or _MEMBER_ROLES.get(parent, "value")


def is_partial(place: Place) -> bool:
    """Whether the view may leave out any part of the value, however deep."""
    value, role, cut = place
    if cut:
        return True
    if role in ("entries", "tables"):
        return is_partial(place_in(place, role, field(value, role)))
    if role == "listing":
        return any(is_partial(Place(entry, "entry", False)) for entry in cast("list[Json]", value))
    if role == "entry":
        return field(value, "shape") is None or is_partial(place_in(place, "view", field(value, "view")))
    return role == "table-set" and any(field(table, "truncated") for table in cast("dict[str, Json]", value).values())
