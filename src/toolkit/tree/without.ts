import type { Element, Place } from '../../kernel/index.js';
import { childPlaces, keyOf, rootPlace, trailOf } from './places.js';

/** A tree like `root`, but for these places of it. */
export function withoutPlaces(root: Element, places: readonly Place[]): Element {
  const gone = new Set(places.map(keyOf));
  const onTheWay = new Set(places.flatMap(trailOf).map(keyOf));
  const rewrite = (place: Place): Element => {
    if (!onTheWay.has(keyOf(place))) return place.element;
    const children = childPlaces(place).filter((child) => !gone.has(keyOf(child)));
    return { ...place.element, children: children.map(rewrite) };
  };
  return rewrite(rootPlace(root));
}
