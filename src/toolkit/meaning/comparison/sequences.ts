/** Positions in two sequences. */
export type Match = [number, number];

const MAX_ROUNDS = 8;
const NONE = -1;

/** The longest run of `matches`, which come in the first sequence's order, that is in the second's order too. */
export function longestInOrder(matches: readonly Match[]): Match[] {
  const ends: number[] = [];
  const previous: number[] = [];
  matches.forEach(([, position], index) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (matches[ends[middle]!]![1] < position) low = middle + 1;
      else high = middle;
    }
    previous[index] = ends[low - 1] ?? -1;
    ends[low] = index;
  });
  const run: Match[] = [];
  for (let index = ends.at(-1) ?? -1; index >= 0; index = previous[index]!) run.push(matches[index]!);
  return run.reverse();
}

/** Pairs each item's first occurrence with its first in the other sequence, its second with its second, and so on. */
export function matchOccurrences(a: readonly string[], b: readonly string[], onlyUnique = false): Match[] {
  if (onlyUnique) return matchUnique(a, b);
  const waiting = new Map<string, number>();
  const following = new Int32Array(b.length);
  for (let y = b.length - 1; y >= 0; y--) {
    following[y] = waiting.get(b[y]!) ?? NONE;
    waiting.set(b[y]!, y);
  }
  const matches: Match[] = [];
  a.forEach((item, x) => {
    const y = waiting.get(item) ?? NONE;
    if (y === NONE) return;
    matches.push([x, y]);
    waiting.set(item, following[y]!);
  });
  return matches;
}

function matchUnique(a: readonly string[], b: readonly string[]): Match[] {
  const [inB, repeats] = [new Map<string, number>(), new Uint8Array(b.length)];
  b.forEach((item, y) => {
    if (inB.size === inB.set(item, y).size) repeats[y] = 1;
  });
  const taken = new Uint8Array(b.length);
  const matches: Match[] = [];
  a.forEach((item, x) => {
    const y = inB.get(item);
    if (y === undefined) return;
    if (taken[y]) repeats[y] = 1;
    else matches.push([x, y]);
    taken[y] = 1;
  });
  return matches.filter(([, y]) => !repeats[y]);
}

/** Patience matching: items that occur once anchor the rest, so that many repeats cost little. */
export function matchInOrder(a: readonly string[], b: readonly string[], rounds = MAX_ROUNDS): Match[] {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  const matches: Match[] = [];
  for (let n = 0; n < head; n++) matches.push([n, n]);
  if (head + tail < shorter) {
    const middle = matchMiddle(a.slice(head, a.length - tail), b.slice(head, b.length - tail), rounds);
    for (const [x, y] of middle) matches.push([head + x, head + y]);
  }
  for (let n = tail; n > 0; n--) matches.push([a.length - n, b.length - n]);
  return matches;
}

function matchMiddle(a: readonly string[], b: readonly string[], rounds: number): Match[] {
  const anchors = rounds > 0 ? longestInOrder(matchOccurrences(a, b, true)) : [];
  if (anchors.length === 0) return longestInOrder(matchOccurrences(a, b));
  const matches: Match[] = [];
  let [fromA, fromB] = [0, 0];
  for (const [toA, toB] of [...anchors, [a.length, b.length] as Match]) {
    if (fromA < toA && fromB < toB) {
      for (const [x, y] of matchInOrder(a.slice(fromA, toA), b.slice(fromB, toB), rounds - 1))
        matches.push([fromA + x, fromB + y]);
    }
    if (toA < a.length) matches.push([toA, toB]);
    [fromA, fromB] = [toA + 1, toB + 1];
  }
  return matches;
}
