import type { Claim, Exception, TreeDifference } from '../../kernel/index.js';
import type { Meaning } from '../meaning/comparison/meaning.js';
import { movedMembers } from '../meaning/comparison/moved-members.js';
import { remedyFor } from '../meaning/guarding/remedy.js';
import { pointerTo } from '../meaning/members/locate.js';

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

/** What a claim lets through the guard unless it says otherwise. */
export function usualExceptions({ differences, checks }: Claim, meaning: Meaning): Exception[] {
  const reason = checks[0] ? `part of the edit, which ${checks[0].id} checks` : 'part of the edit';
  return differences.flatMap((difference) => exceptionsFor(difference, meaning, reason));
}

/** Equal additions are counted in one entry, and other repeats go. */
export function mergeExceptions(exceptions: Exception[]): Exception[] {
  const merged = new Map<string, Exception>();
  for (const exception of exceptions) {
    const { file, pointer, allow, to, matching, count = 1, cells, fields, within } = exception;
    const key = JSON.stringify([file, pointer, allow, to, matching, cells, fields, within]);
    const known = merged.get(key);
    merged.set(
      key,
      known && allow === 'addition' ? { ...known, count: (known.count ?? 1) + count } : (known ?? exception),
    );
  }
  return [...merged.values()];
}
