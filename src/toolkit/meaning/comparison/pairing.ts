import type { Place } from '../../tree/places.js';
import type { Match } from './sequences.js';

export type Pair = [before: Place, after: Place];

/** Two lists of siblings, on their way to being paired. */
export class Pairing {
  readonly pairs: Pair[] = [];

  /** `removed` and `added` are those that have no partner yet. */
  constructor(
    public removed: Place[],
    public added: Place[],
  ) {}

  get open(): boolean {
    return this.removed.length > 0 && this.added.length > 0;
  }

  take(pairs: readonly Pair[]): void {
    const taken = new Set<Place>();
    for (const pair of pairs) {
      this.pairs.push(pair);
      taken.add(pair[0]).add(pair[1]);
    }
    this.removed = this.removed.filter((place) => !taken.has(place));
    this.added = this.added.filter((place) => !taken.has(place));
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
