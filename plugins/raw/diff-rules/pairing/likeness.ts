import { stringsIn } from '../../../../src/toolkit/text/refused-values.js';
import type { End, MemberPairs } from './member-pairs.js';

/** Past this many comparisons of members, a rule does without likeness. */
export const MOST_COMPARISONS = 400;

export function wordsOfMember(pairs: MemberPairs, end: End, position: number): Set<string> {
  return new Set(stringsIn(pairs.lists.values[end][position]).flatMap((text) => text.split(/\s+/)));
}

/** From 0, no word shared, to 1. */
export function likeness(ours: Set<string>, theirs: Set<string>): number {
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return shared / (ours.size + theirs.size - shared || 1);
}
