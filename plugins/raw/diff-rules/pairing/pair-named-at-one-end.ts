// A <text:list> gains an item, and with it an xml:id. It is still that list, though only position now pairs it.
import { isRecord } from '../../../../src/toolkit/tree/running-text.js';
import { likeness, MOST_COMPARISONS, wordsOfMember } from './likeness.js';
import type { End, MemberPairs } from './member-pairs.js';

const MUCH_ALIKE = 0.7;

export function pairNamedAtOneEnd(pairs: MemberPairs): void {
  if (pairs.lists.byPosition) return;
  const [ours, theirs] = [recordsAt(pairs, 'before'), recordsAt(pairs, 'after')];
  if (ours.length * theirs.length > MOST_COMPARISONS) return;
  for (const before of ours) {
    const after = theirs.find(
      (other) =>
        pairs.isFree('after', other) &&
        pairs.after.at(other).name === pairs.before.at(before).name &&
        pairs.hasOwnName('before', before) !== pairs.hasOwnName('after', other) &&
        likeness(wordsOfMember(pairs, 'before', before), wordsOfMember(pairs, 'after', other)) >= MUCH_ALIKE,
    );
    if (after !== undefined) pairs.pair(before, after);
  }
}

/** Looking into a row parses it, so this stops once there are too many. */
function recordsAt(pairs: MemberPairs, end: End): number[] {
  const records: number[] = [];
  for (const position of pairs.free(end))
    if (isRecord(pairs[end].at(position)) && records.push(position) > MOST_COMPARISONS) break;
  return records;
}
