import type { Place } from '../../tree/places.js';
import type { Match } from './sequences.js';

export type Pair = [before: Place, after: Place];

/** Two lists of siblings, on their way to being paired. */
export class Pairing {
  readonly pairs: Pair[] = [];

  /** `removed` and `added` are those that have no partner yet, in their order. */
  constructor(
    public removed: Place[],
    public added: Place[],
  ) {}

  get open(): boolean {
    return this.removed.length > 0 && this.added.length > 0;
  }

  /** Each of these members must have no partner yet. */
  take(pairs: readonly Pair[]): void {
    if (pairs.length === 0) return;
    const marks = (places: Place[]): Uint8Array => new Uint8Array(places.at(-1)!.index + 1);
    const [ours, theirs] = [marks(this.removed), marks(this.added)];
    for (const pair of pairs) {
      this.pairs.push(pair);
      ours[pair[0].index] = theirs[pair[1].index] = 1;
    }
    this.removed = this.removed.filter(({ index }) => !ours[index]);
    this.added = this.added.filter(({ index }) => !theirs[index]);
  }

  /** Pairs those that stand equally far down the two lists, if they belong together. */
  takeInStep(isPair: (before: Place, after: Place) => boolean): void {
    const pairs: Pair[] = [];
    this.removed.forEach((before, n) => {
      const after = this.added[n];
      if (after && isPair(before, after)) pairs.push([before, after]);
    });
    this.take(pairs);
  }

  /** Pairs the members that have a key, by matching their keys. */
  takeByKey(keyOf: (place: Place) => string | undefined, match: (a: string[], b: string[]) => Match[]): void {
    if (!this.open) return;
    const [ours, theirs] = [keyed(this.removed, keyOf), keyed(this.added, keyOf)];
    this.take(match(ours.keys, theirs.keys).map(([x, y]) => [ours.places[x]!, theirs.places[y]!]));
  }
}

function keyed(members: Place[], keyOf: (place: Place) => string | undefined): { places: Place[]; keys: string[] } {
  const [places, keys]: [Place[], string[]] = [[], []];
  for (const member of members) {
    const key = keyOf(member);
    if (key === undefined) continue;
    places.push(member);
    keys.push(key);
  }
  return { places, keys };
}
