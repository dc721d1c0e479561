import type { TreeDifference } from '../../toolkit/meaning/comparison/compare-trees.js';
import type { Meaning } from '../../toolkit/meaning/comparison/meaning.js';
import { movedMembers } from '../../toolkit/meaning/comparison/moved-members.js';
import { remedyFor } from '../../toolkit/meaning/guarding/remedy.js';
import type { Exception } from '../../toolkit/meaning/members/exception.js';
import { pointerTo } from '../../toolkit/meaning/members/locate.js';

/** The narrowest entries of `except` that let a difference through. */
export function exceptionsFor(difference: TreeDifference, meaning: Meaning, reason: string): Exception[] {
  if (difference.kind === 'order') {
    return movedMembers(difference.members).map(([member]) => ({
      pointer: pointerTo(member, meaning),
      allow: 'move',
      reason,
    }));
  }
  const matching = difference.kind === 'added' ? { matching: { name: difference.member.element.name } } : {};
  return [{ ...remedyFor(difference, meaning), ...matching, reason }];
}

/** Equal additions are counted in one entry, and other repeats go. */
export function mergeExceptions(exceptions: Exception[]): Exception[] {
  const merged = new Map<string, Exception>();
  for (const exception of exceptions) {
    const { file, pointer, allow, matching, count = 1 } = exception;
    const key = JSON.stringify([file, pointer, allow, matching]);
    const known = merged.get(key);
    merged.set(
      key,
      known && allow === 'addition' ? { ...known, count: (known.count ?? 1) + count } : (known ?? exception),
    );
  }
  return [...merged.values()];
}
