// Of 20,000 rows one was edited: the others are set aside before anything is named.
import { matchInOrder, matchOccurrences } from '../../../../src/toolkit/meaning/comparison/sequences.js';
import { sameAttributes } from '../../../../src/toolkit/meaning/comparison/identical.js';
import { sourceOf } from '../../../../src/toolkit/tree/unparsed.js';
import { quickHash } from '../shared/quick-hash.js';
import type { End, MemberPairs } from './member-pairs.js';

export function pairUnchanged(pairs: MemberPairs): void {
  const [before, after] = [pairs.free('before'), pairs.free('after')];
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && pairs.pairIfEqual(before[head]!, after[head]!)) head++;
  if (before.length - head === 1 && after.length - head === 1) return;
  while (head + tail < shorter && pairs.pairIfEqual(before.at(-1 - tail)!, after.at(-1 - tail)!)) tail++;
  if (head + tail >= shorter || Math.max(before.length, after.length) - head - tail <= 1) return;
  if (!pairUnparsedInPlace(pairs)) pairByHash(pairs);
}

/** A sort rewrites each `<row r="5">`, but its number shows that it stayed. So none is parsed to find a twin. */
function pairUnparsedInPlace(pairs: MemberPairs): boolean {
  const [before, after] = [pairs.free('before'), pairs.free('after')];
  const tags = new Set<string>();
  const staysAlone = (position: number, n: number): boolean => {
    const [was, is] = [pairs.before.at(position), pairs.after.at(after[n]!)];
    if (was === is) return true;
    if (sourceOf(was) === undefined || was.name !== is.name || !sameAttributes(was, is)) return false;
    return tags.size < tags.add(Object.values(was.attributes).join()).size;
  };
  if (before.length !== after.length || !before.every(staysAlone)) return false;
  before.forEach((position, n) => {
    if (pairs.before.at(position) === pairs.after.at(after[n]!)) pairs.pairIfEqual(position, after[n]!);
    else pairs.pair(position, after[n]!);
  });
  return true;
}

function pairByHash(pairs: MemberPairs): void {
  const hashed = (end: End): { position: number; hash: string }[] =>
    pairs.free(end).map((position) => ({ position, hash: quickHash(pairs.lists.values[end][position]!) }));
  let [ours, theirs] = [hashed('before'), hashed('after')];
  // Those that kept their order come first, so that repeated members don't read as moved.
  for (const match of [matchInOrder, matchOccurrences]) {
    const known = new Set(ours.map(({ hash }) => hash));
    theirs = theirs.filter(({ position, hash }) => known.has(hash) && pairs.isFree('after', position));
    if (theirs.length === 0) return;
    const hashes = [ours, theirs].map((members) => members.map(({ hash }) => hash));
    for (const [x, y] of match(hashes[0]!, hashes[1]!)) pairs.pairIfEqual(ours[x]!.position, theirs[y]!.position);
    ours = ours.filter(({ position }) => pairs.isFree('before', position));
  }
}
