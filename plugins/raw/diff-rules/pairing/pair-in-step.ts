// The cells of a row that only position reaches: with the same tags in the same order, each is compared where it stands.
import type { MemberPairs } from './member-pairs.js';

export function pairInStep(pairs: MemberPairs): void {
  if (!pairs.lists.byPosition) return;
  const [before, after] = [pairs.free('before'), pairs.free('after')];
  const inStep = (position: number, n: number): boolean =>
    pairs.before.at(position).name === pairs.after.at(after[n]!).name;
  if (before.length === after.length && before.every(inStep))
    before.forEach((position, n) => pairs.pair(position, after[n]!));
}
