import type { Place, Samples } from '../../../src/kernel/index.js';
import { keyOf } from '../../../src/toolkit/tree/places.js';

export function hasSiblings(tag: string, samples: Samples): boolean {
  return !isDistinct(tag, samples, () => '');
}

/** No two members of the tag that share a parent have the same key. */
export function isDistinct(tag: string, samples: Samples, keyFor: (place: Place) => string): boolean {
  return samples.ends.every((tree) => {
    const keys = new Set<string>();
    const isNew = (key: string): boolean => keys.size < keys.add(key).size;
    return samples
      .placesIn(tree, tag)
      .every((place) => isNew(`${place.parent ? keyOf(place.parent) : ''} ${keyFor(place)}`));
  });
}
