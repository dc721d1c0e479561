import type { Element, Place } from '../../kernel/index.js';
import { attribute, isElement, ownText } from './elements.js';
import { remembered } from '../remembering.js';

export type { Place };

/** The field that stands for an element's own text. */
export const TEXT = '#text';

export function rootPlace(element: Element): Place {
  return { element, index: 0 };
}

/** With `from` and `to`, a slice of them. */
export function childPlaces(parent: Place, from = 0, to = Infinity): Place[] {
  const { children } = parent.element;
  const places: Place[] = [];
  for (let index = 0, count = 0; index < children.length && count < to; index++) {
    const element = children[index]!;
    if (isElement(element) && count++ >= from) places.push({ element, parent, index });
  }
  return places;
}

/** The place and everything under it, in document order. */
export function placesUnder(place: Place, found: Place[] = []): Place[] {
  found.push(place);
  for (const child of childPlaces(place)) placesUnder(child, found);
  return found;
}

/** From the root down to the place itself. */
export function trailOf(place: Place): Place[] {
  return place.parent ? [...trailOf(place.parent), place] : [place];
}

const parentKeys = new WeakMap<Place, string>();

/** A key for the place within its tree. It starts with its ancestors' keys. */
export function keyOf({ parent, index }: Place): string {
  return parent ? `${remembered(parentKeys, parent, () => keyOf(parent))}${index}/` : '/';
}

/** An attribute, or the element's own text. */
export function fieldOf(element: Element, field: string): string | undefined {
  return field === TEXT ? ownText(element) || undefined : attribute(element, field);
}
