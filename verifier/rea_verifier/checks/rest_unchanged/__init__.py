"""Outside `except`, each value is the seed's or the demonstration's, and nothing is added or lost."""

from __future__ import annotations

from typing import cast

from ...comparison.meaning import Meaning
from ...comparison.wording import say_difference
from ...elements import element
from ...members.locate import whole_content
from ...model import Check, Content, Element, Grading, Verdict, failed, passed, undecided
from .allowances import Allowances, Entry
from .damage import DamageFinder
from .guarded_files import guarded_files

_MAX_SHOWN = 3


def rest_unchanged(check: Check, grading: Grading) -> Verdict:
    file, exceptions = str(check["file"]), cast("list[Entry]", check.get("except", []))
    faults: list[Verdict] = []
    for path in guarded_files(file, exceptions, grading):
        source = str((path == file and check.get("from")) or path)
        if fault := _guard(path, source, [one for one in exceptions if one.get("file", file) == path], grading):
            faults.append(fault)
    return next(iter(sorted(faults, key=lambda fault: not fault.decided)), passed(f"all else in {file} is as it was"))


def _guard(path: str, source: str, exceptions: list[Entry], grading: Grading) -> Verdict | None:
    """None when the document holds no damage. `source` is the seed's document that it is compared with."""
    now, was, shown = grading.attempt.digest(path), grading.seed.digest(path), grading.demonstration.digest(path)
    if now is None:
        return failed(f"{path} was deleted") if was is not None and shown is not None else None
    if was is None and shown is None:
        return failed(f"{path} was added")
    is_known = now != "" and now in (was, shown)
    if is_known and not exceptions:
        return None
    seed = _seed_tree(path, source, grading)
    if isinstance(seed, Verdict):
        return seed
    allowances = Allowances(seed, exceptions)
    if allowances.unresolved:
        return undecided(f"its exception {allowances.unresolved[0]} names no one element in the seed's {source}")
    return None if is_known else _find_damage(path, seed, allowances, grading)


def _find_damage(path: str, seed: Element, allowances: Allowances, grading: Grading) -> Verdict | None:
    content = whole_content(grading.attempt.content(path), path)
    if isinstance(content, Verdict):
        return content
    if (usual := _usual_format(path, content.decoder, grading)) != content.decoder:
        is_empty = (document := grading.attempt.read(path)) and not document.data
        return failed(f"{path} is empty" if is_empty else f"{path} was saved as {content.decoder}, not as {usual}")
    meaning = Meaning(content.rules)
    finder = DamageFinder(seed, meaning, allowances)
    changes = finder.changes_in(content.root)
    damage = finder.damage_among(changes, [])
    if damage and grading.demonstration.digest(path) is not None:
        demonstration = _demonstrated(path, grading)
        if isinstance(demonstration, Verdict):
            return demonstration
        damage = finder.damage_among(changes, finder.changes_in(demonstration.root))
    if not damage:
        return None
    more = f"; and {len(damage) - _MAX_SHOWN} more" if len(damage) > _MAX_SHOWN else ""
    return failed(f"in {path}, {'; '.join(say_difference(one, meaning) for one in damage[:_MAX_SHOWN])}{more}")


def _usual_format(path: str, found: str, grading: Grading) -> str:
    """Formats of one family share a content view, so the view alone would miss a document saved in the wrong one."""
    usual = found
    for state in (grading.seed, grading.demonstration):
        content = state.content(path)
        if isinstance(content, Content):
            usual = content.decoder
        if content and usual == found:
            break
    return usual


def _demonstrated(path: str, grading: Grading) -> Content | Verdict:
    return whole_content(grading.demonstration.content(path), f"the demonstration's {path}")


def _seed_tree(path: str, source: str, grading: Grading) -> Element | Verdict:
    """A document that the edit created from nothing is compared with an empty one."""
    is_new = source == path and grading.seed.digest(source) is None
    content = (
        _demonstrated(path, grading) if is_new else whole_content(grading.seed.content(source), f"the seed's {source}")
    )
    if isinstance(content, Verdict):
        return content
    return element(content.root["name"]) if is_new else content.root
