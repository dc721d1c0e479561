// <record><name>Ann</name></record> has nothing to name it, so it is compared with the record that took its place.
import { longestInOrder } from '../../../../src/toolkit/meaning/comparison/sequences.js';
import { remembered } from '../../../../src/toolkit/remembering.js';
import { likeness, MOST_COMPARISONS, wordsOfMember } from './likeness.js';
import type { AtBothEnds, End, MemberPairs } from './member-pairs.js';

export function pairByPosition(pairs: MemberPairs): void {
  for (const gap of gapsOf(pairs)) {
    const { before, after } = gap;
    if (before.length === after.length || before.length * after.length > MOST_COMPARISONS)
      before.slice(0, after.length).forEach((position, n) => pairs.pair(position, after[n]!));
    else if (before.length > 0 && after.length > 0) pairMostAlike(pairs, gap);
  }
}

/** The unnamed members of one tag that stand between the same two paired members. */
function gapsOf(pairs: MemberPairs): Iterable<AtBothEnds<number[]>> {
  const anchors = longestInOrder(pairs.matches());
  const gaps = new Map<string, AtBothEnds<number[]>>();
  for (const [side, end] of (['before', 'after'] as const).entries()) {
    let passed = 0;
    for (const position of pairs.free(end)) {
      while ((anchors[passed]?.[side] ?? Infinity) < position) passed++;
      if (!pairs.lists.byPosition && pairs.hasOwnName(end, position)) continue;
      const key = `${passed} ${pairs[end].at(position).name}`;
      remembered(gaps, key, (): AtBothEnds<number[]> => ({ before: [], after: [] }))[end].push(position);
    }
  }
  return gaps.values();
}

/** Each member of the shorter side takes, in order, the one that shares most of its words. */
function pairMostAlike(pairs: MemberPairs, gap: AtBothEnds<number[]>): void {
  const [few, many]: [End, End] = gap.before.length < gap.after.length ? ['before', 'after'] : ['after', 'before'];
  const wordsAt = (end: End): Set<string>[] => gap[end].map((position) => wordsOfMember(pairs, end, position));
  const others = wordsAt(many);
  let next = 0;
  wordsAt(few).forEach((words, n) => {
    const scores = others.slice(next, others.length - (gap[few].length - 1 - n)).map((one) => likeness(words, one));
    next += scores.indexOf(Math.max(...scores));
    const chosen = { [few]: gap[few][n], [many]: gap[many][next++] } as AtBothEnds<number>;
    pairs.pair(chosen.before, chosen.after);
  });
}
