import type { Pair } from './pairing.js';
import { longestInOrder, type Match } from './sequences.js';

/** The fewest members whose moving explains the order that `members` stand in afterwards. */
export function movedMembers(members: readonly Pair[]): Pair[] {
  const staying = new Set(
    longestInOrder(members.map(([before], index): Match => [index, before.index])).map(([index]) => index),
  );
  return members.filter((_, index) => !staying.has(index));
}
