import { childPlaces, type Place } from '../places.js';
import { fingerprint } from './fingerprint.js';
import { identical } from './identical.js';
import type { Meaning } from './meaning.js';
import { pairAlike } from './pair-alike.js';
import { Pairing, type Pair } from './pairing.js';
import { matchInOrder, matchOccurrences } from './sequences.js';

export interface Alignment {
  /** Every pair, in the order of `before`. */
  pairs: Pair[];
  /** The pairs that may differ. */
  suspects: Pair[];
  removed: Place[];
  added: Place[];
}

/** Finds which child of `after` each child of `before` became: by identity, then by equal content, then by likeness. */
export function align(
  before: Place,
  after: Place,
  meaning: Meaning,
  mayBeEdited: (place: Place) => boolean = () => true,
): Alignment {
  const [ours, theirs] = [childPlaces(before), childPlaces(after)];
  const shorter = Math.min(ours.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < shorter && identical(ours[head]?.element, theirs[head]?.element)) head++;
  while (head + tail < shorter && identical(ours.at(-1 - tail)?.element, theirs.at(-1 - tail)?.element)) tail++;

  const pairing = new Pairing(ours.slice(head, ours.length - tail), theirs.slice(head, theirs.length - tail));
  const prints = new Map<Place, string>();
  const printOf = (place: Place): string =>
    prints.get(place) ?? prints.set(place, fingerprint(place, meaning)).get(place)!;
  pairing.takeByKey(
    (place) => meaning.identity(place),
    (a, b) => matchOccurrences(a, b, true),
  );
  pairing.takeByKey((place) => (meaning.isUnordered(place) ? undefined : printOf(place)), matchInOrder);
  pairing.takeByKey(printOf, matchOccurrences);
  if (pairing.open) pairAlike(pairing, meaning, mayBeEdited);

  const suspects = pairing.pairs.sort(([a], [b]) => a.index - b.index);
  const pairs = [
    ...ours.slice(0, head).map((place, index): Pair => [place, theirs[index]!]),
    ...suspects,
    ...ours.slice(ours.length - tail).map((place, index): Pair => [place, theirs[theirs.length - tail + index]!]),
  ];
  return { pairs, suspects, removed: pairing.removed, added: pairing.added };
}
