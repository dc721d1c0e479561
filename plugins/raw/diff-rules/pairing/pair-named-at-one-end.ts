// A <text:list> gains an item, and with it an xml:id. It is still that list, though only position now pairs it.
import { isRecord } from '../../../../src/toolkit/tree/running-text.js';
import { likeness, MOST_COMPARISONS, wordsOfMember } from './likeness.js';
import type { End, MemberPairs } from './member-pairs.js';

const MUCH_ALIKE = 0.7;

export function pairNamedAtOneEnd(pairs: MemberPairs): void {
  const recordsAt = (end: End): number[] => pairs.free(end).filter((position) => isRecord(pairs[end].at(position)));
  const [ours, theirs] = [recordsAt('before'), recordsAt('after')];
  if (pairs.lists.byPosition || ours.length * theirs.length > MOST_COMPARISONS) return;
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
