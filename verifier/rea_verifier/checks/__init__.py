"""The check kinds, by name."""

from ..model import CheckKind
from .all_of import all_of
from .any_of import any_of
from .files import file_absent, file_present, file_text
from .lines import line_count, lines_absent, lines_present
from .rows import row_absent, row_count, row_present
from .texts import text_contains, text_equals
from .values import value_absent, value_equals

CHECK_KINDS: dict[str, CheckKind] = {
    "all_of": all_of,
    "any_of": any_of,
    "file_absent": file_absent,
    "file_present": file_present,
    "file_text": file_text,
    "line_count": line_count,
    "lines_absent": lines_absent,
    "lines_present": lines_present,
    "row_absent": row_absent,
    "row_count": row_count,
    "row_present": row_present,
    "text_contains": text_contains,
    "text_equals": text_equals,
    "value_absent": value_absent,
    "value_equals": value_equals,
}
