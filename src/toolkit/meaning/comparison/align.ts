import { childPlaces, type Place } from '../../tree/places.js';
import type { Comparison } from './comparison.js';
import { identical } from './identical.js';
import { pairAlike } from './pair-alike.js';
import { Pairing, type Pair } from './pairing.js';
import { matchInOrder, matchOccurrences, type Match } from './sequences.js';
import { isElement } from '../../tree/elements.js';

export interface Alignment {
  /** Every pair, in the order of `before`. */
  readonly pairs: Pair[];
  /** The pairs that may differ. */
  suspects: Pair[];
  removed: Place[];
  added: Place[];
}

/** Finds which child of `after` each child of `before` became: by identity, then by equal content, then by likeness. */
export function align(before: Place, after: Place, comparison: Comparison): Alignment {
  const [was, is] = [before.element.children, after.element.children];
  const [ours, theirs] = [
    was.every(isElement) ? was : was.filter(isElement),
    is.every(isElement) ? is : is.filter(isElement),
  ];
  const shorter = Math.min(ours.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < shorter && identical(ours[head], theirs[head])) head++;
  while (head + tail < shorter && identical(ours[ours.length - 1 - tail], theirs[theirs.length - 1 - tail])) tail++;

  const pairing = new Pairing(
    childPlaces(before, head, ours.length - tail),
    childPlaces(after, head, theirs.length - tail),
  );
  const inStep = (from: number, to: number, shift = 0): Pair[] => {
    const partners = childPlaces(after, from + shift, to + shift);
    return childPlaces(before, from, to).map((place, index) => [place, partners[index]!]);
  };
  const edited = editedInPlace(pairing, comparison);
  if (edited) return alignment(() => inStep(0, ours.length), { suspects: edited, removed: [], added: [] });
  pairUp(pairing, [before, after], comparison);
  const suspects = pairing.pairs.sort(([a], [b]) => a.index - b.index);
  const pairs = (): Pair[] => [
    ...inStep(0, head),
    ...suspects,
    ...inStep(ours.length - tail, ours.length, theirs.length - ours.length),
  ];
  return alignment(pairs, { suspects, removed: pairing.removed, added: pairing.added });
}

/** Few ask for every pair, and a sheet has a million. */
function alignment(pairs: () => Pair[], { suspects, removed, added }: Omit<Alignment, 'pairs'>): Alignment {
  return {
    suspects,
    removed,
    added,
    get pairs() {
      return pairs();
    },
  };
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

function printsUnder({ element }: Place, comparison: Comparison): (child: Place) => string {
  const prints = new Array<string | undefined>(element.children.length);
  return (child) => (prints[child.index] ??= comparison.fingerprint(child));
}

function pairUp(pairing: Pairing, [before, after]: Pair, comparison: Comparison): void {
  const { meaning } = comparison;
  const [ours, theirs] = [printsUnder(before, comparison), printsUnder(after, comparison)];
  const printOf = (place: Place): string => (place.parent === before ? ours : theirs)(place);
  const matchUnique = (a: string[], b: string[]): Match[] => matchOccurrences(a, b, true);
  pairing.takeInStep((was, is) => was.element === is.element && meaning.isUnordered(was));
  pairing.takeByKey((place) => meaning.chosenIdentity(place), matchUnique);
  pairing.takeByKey((place) => (meaning.isUnordered(place) ? undefined : printOf(place)), matchInOrder);
  pairing.takeByKey(printOf, matchOccurrences);
  pairing.takeByKey((place) => meaning.identity(place), matchUnique);
  if (pairing.open) pairAlike(pairing, comparison);
}
