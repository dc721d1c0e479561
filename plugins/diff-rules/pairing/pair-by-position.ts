// <record><name>Ann</name></record> has nothing to name it, so it is compared with the record that took its place.
import type { Json } from '../../../src/kernel/index.js';
import { longestInOrder } from '../../../src/toolkit/comparison/sequences.js';
import { NONE } from '../../../src/toolkit/naming/index.js';
import { stringsIn } from '../../../src/toolkit/refused-values.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import type { AtBothEnds, End, MemberPairs } from './member-pairs.js';

/** Past this many comparisons, a gap's members are paired in order. */
const MOST_COMPARISONS = 400;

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
      if (!pairs.lists.byPosition && hasOwnName(pairs, end, position)) continue;
      const key = `${passed} ${pairs[end].at(position).name}`;
      remembered(gaps, key, (): AtBothEnds<number[]> => ({ before: [], after: [] }))[end].push(position);
    }
  }
  return gaps.values();
}

function hasOwnName(pairs: MemberPairs, end: End, position: number): boolean {
  return (end === 'before' ? pairs.nameOf(position, NONE) : pairs.nameOf(NONE, position)) !== undefined;
}

/** Each member of the shorter side takes, in order, the one that shares most of its words. */
function pairMostAlike(pairs: MemberPairs, gap: AtBothEnds<number[]>): void {
  const [few, many]: [End, End] = gap.before.length < gap.after.length ? ['before', 'after'] : ['after', 'before'];
  const wordsAt = (end: End): Set<string>[] => gap[end].map((position) => wordsIn(pairs.lists.values[end][position]!));
  const others = wordsAt(many);
  let next = 0;
  wordsAt(few).forEach((words, n) => {
    const scores = others.slice(next, others.length - (gap[few].length - 1 - n)).map((one) => likeness(words, one));
    next += scores.indexOf(Math.max(...scores));
    const chosen = { [few]: gap[few][n], [many]: gap[many][next++] } as AtBothEnds<number>;
    pairs.pair(chosen.before, chosen.after);
  });
}

function wordsIn(value: Json): Set<string> {
  return new Set(stringsIn(value).flatMap((text) => text.split(/\s+/)));
}

function likeness(ours: Set<string>, theirs: Set<string>): number {
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return shared / (ours.size + theirs.size - shared || 1);
}
