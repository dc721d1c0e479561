"""A part of the content view is as the demonstration left it."""

from __future__ import annotations

from itertools import islice

from ..comparison.compare import Changed, Difference, compare_places
from ..comparison.meaning import Meaning
from ..comparison.wording import say_difference
from ..members.locate import CHILDREN, Located, locate, whole_content
from ..model import Check, Grading, Verdict, failed, passed, undecided
from ..places import TEXT

_MAX_SHOWN = 3


def matches_demonstration(check: Check, grading: Grading) -> Verdict:
    file, pointer = str(check["file"]), str(check["pointer"])
    shown = whole_content(grading.demonstration.content(file), f"the demonstration's {file}")
    if isinstance(shown, Verdict):
        return shown
    wanted = locate(shown.root, pointer)
    if not wanted:
        return undecided(f"{pointer} names no one element in the content view of the demonstration's {file}")
    result = grading.attempt.content(file)
    content = whole_content(result, file) if result else failed(f"{file} does not exist")
    if isinstance(content, Verdict):
        return content
    found = locate(content.root, pointer)
    if not found:
        return failed(f"{pointer} names no one element in {file}")
    meaning = Meaning(content.rules, bool(check.get("any_spelling")))
    differences = (one for one in compare_places(wanted.place, found.place, meaning) if _concerns(wanted, one))
    first = [say_difference(difference, meaning) for difference in islice(differences, _MAX_SHOWN)]
    if not first:
        return passed(f"{file} is as in the demonstration there")
    return failed(f"compared with the demonstration's {file}: {'; '.join(first)}")


def _concerns(wanted: Located, difference: Difference) -> bool:
    is_own = isinstance(difference, Changed) and difference.before is wanted.place
    attribute = difference.field if is_own and isinstance(difference, Changed) and difference.field != TEXT else None
    return wanted.field is None or attribute == (None if wanted.field in (CHILDREN, TEXT) else wanted.field)
