import type { Element, RuleOf } from '../../../kernel/index.js';
import { fingerprint } from '../comparison/fingerprint.js';
import { Meaning } from '../comparison/meaning.js';
import { keyOf } from '../../tree/places.js';
import { rewrite } from './rewrite.js';

/** Keeps the first of equal siblings, for an application that adds one more copy of something on each save. */
export function collapse(root: Element, { at }: RuleOf<'unordered'>): Element {
  const literal = new Meaning([]);
  const seen = new Set<string>();
  return rewrite(root, at, (element, place) => {
    const key = (place.parent ? keyOf(place.parent) : '') + fingerprint(place, literal);
    if (seen.has(key)) return [];
    seen.add(key);
    return [element];
  });
}
