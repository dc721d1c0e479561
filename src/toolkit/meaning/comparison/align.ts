import { childPlaces, type Place } from '../../tree/places.js';
import { remembered } from '../../remembering.js';
import type { Comparison } from './comparison.js';
import { identical } from './identical.js';
import { pairAlike } from './pair-alike.js';
import { Pairing, type Pair } from './pairing.js';
import { matchInOrder, matchOccurrences, type Match } from './sequences.js';

export interface Alignment {
  /** Every pair, in the order of `before`. */
  pairs: Pair[];
  /** The pairs that may differ. */
  suspects: Pair[];
  removed: Place[];
  added: Place[];
}

/** Finds which child of `after` each child of `before` became: by identity, then by equal content, then by likeness. */
export function align(before: Place, after: Place, comparison: Comparison): Alignment {
  const [ours, theirs] = [childPlaces(before), childPlaces(after)];
  const shorter = Math.min(ours.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < shorter && identical(ours[head]?.element, theirs[head]?.element)) head++;
  while (head + tail < shorter && identical(ours.at(-1 - tail)?.element, theirs.at(-1 - tail)?.element)) tail++;

  const pairing = new Pairing(ours.slice(head, ours.length - tail), theirs.slice(head, theirs.length - tail));
  const edited = editedInPlace(pairing, comparison);
  if (edited) {
    return { pairs: ours.map((place, index) => [place, theirs[index]!]), suspects: edited, removed: [], added: [] };
  }
  pairUp(pairing, comparison);
  const suspects = pairing.pairs.sort(([a], [b]) => a.index - b.index);
  const pairs = [
    ...ours.slice(0, head).map((place, index): Pair => [place, theirs[index]!]),
    ...suspects,
    ...ours.slice(ours.length - tail).map((place, index): Pair => [place, theirs[theirs.length - tail + index]!]),
  ];
  return { pairs, suspects, removed: pairing.removed, added: pairing.added };
}

/** The usual case, which needs no search: the members that differ stand where they stood. */
function editedInPlace({ removed: ours, added: theirs }: Pairing, comparison: Comparison): Pair[] | undefined {
  if (ours.length !== theirs.length) return undefined;
  if (ours.length === 1 && replaces(ours[0]!, theirs[0]!, comparison)) return [[ours[0]!, theirs[0]!]];
  const { meaning } = comparison;
  const edited = new Map<string, Pair>();
  for (const [index, before] of ours.entries()) {
    const after = theirs[index]!;
    if (identical(before.element, after.element)) continue;
    const identity = meaning.chosenIdentity(before);
    if (identity === undefined || edited.has(identity) || identity !== meaning.chosenIdentity(after)) return undefined;
    if (!comparison.mayBeEdited(before)) return undefined;
    edited.set(identity, [before, after]);
  }
  return [...edited.values()];
}

function replaces(before: Place, after: Place, comparison: Comparison): boolean {
  return (
    before.element.name === after.element.name &&
    comparison.meaning.isUnordered(before) === comparison.meaning.isUnordered(after) &&
    comparison.isRenamable(before) &&
    comparison.isRenamable(after) &&
    comparison.mayBeEdited(before)
  );
}

function pairUp(pairing: Pairing, comparison: Comparison): void {
  const { meaning } = comparison;
  const prints = new Map<Place, string>();
  const printOf = (place: Place): string => remembered(prints, place, () => comparison.fingerprint(place));
  const matchUnique = (a: string[], b: string[]): Match[] => matchOccurrences(a, b, true);
  pairing.takeByKey((place) => meaning.chosenIdentity(place), matchUnique);
  pairing.takeByKey((place) => (meaning.isUnordered(place) ? undefined : printOf(place)), matchInOrder);
  pairing.takeByKey(printOf, matchOccurrences);
  pairing.takeByKey((place) => meaning.identity(place), matchUnique);
  if (pairing.open) pairAlike(pairing, comparison);
}
