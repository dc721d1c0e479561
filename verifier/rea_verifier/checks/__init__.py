"""The check kinds, by name."""

from ..model import CheckKind

CHECK_KINDS: dict[str, CheckKind] = {}
