import type { Element, Pointer } from '../../../kernel/index.js';
import type { Meaning } from '../comparison/meaning.js';
import { attribute, isElement, normalizeSpace, wholeText } from '../../tree/elements.js';
import { rootPlace, TEXT, type Place } from '../../tree/places.js';
import {
  extendPointer,
  formatSelector,
  isExpressible,
  parsePointer,
  parsePosition,
  parseSelector,
  selectMembers,
  type Selector,
} from '../../tree/pointers/index.js';

const MAX_NAMING_TEXT = 120;

/** The field that stands for everything an element holds: its text and its members. */
export const CHILDREN = '#children';

export interface Located {
  place: Place;
  /** An attribute, which the element need not have; `TEXT`; or `CHILDREN`. */
  field?: string;
}

/** What a pointer names in a content view, with its place. Undefined when it names no element, or several. */
export function locate(root: Element, pointer: Pointer): Located | undefined {
  const [top, ...segments] = parsePointer(pointer) ?? [];
  if (top !== 'root') return undefined;
  let place = rootPlace(root);
  for (let next = 0; next < segments.length; next += 2) {
    const [part, key, isLast] = [segments[next], segments[next + 1], next + 2 >= segments.length];
    if (part === 'attributes' && isLast && key !== undefined) return { place, field: key };
    if (part !== 'children') return undefined;
    if (key === undefined) return { place, field: CHILDREN };
    if (isLast && key === '0' && !place.element.children.some(isElement)) return { place, field: TEXT };
    const [position, selector] = [parsePosition(key), parseSelector(key)];
    const { children } = place.element;
    const [member, ...others] = selector ? selectMembers(children, selector) : [children[position ?? -1]];
    if (member === undefined || !isElement(member) || others.length > 0) return undefined;
    place = { element: member, parent: place, index: selector ? children.indexOf(member) : position! };
  }
  return { place };
}

export function pointerToField(pointer: Pointer, field: string | undefined): Pointer {
  if (field === undefined) return pointer;
  return field === TEXT || field === CHILDREN
    ? extendPointer(pointer, 'children')
    : extendPointer(pointer, 'attributes', field);
}

/** A pointer into a tree that never changes, such as the seed's, where a position is as safe as a name. */
export function pointerTo(place: Place, meaning: Meaning): Pointer {
  if (!place.parent) return '/root';
  const siblings = place.parent.element.children;
  const selector = plainSelectors(place, meaning).find(
    (one) => one.every(isExpressible) && selectMembers(siblings, one).length === 1,
  );
  return extendPointer(pointerTo(place.parent, meaning), 'children', selector ? formatSelector(selector) : place.index);
}

function plainSelectors(place: Place, meaning: Meaning): Selector[] {
  const { element } = place;
  const tag = { on: 'field', key: 'name', value: element.name } as const;
  const byFields = (fields: string[]): Selector[] => {
    const held = fields.filter((key) => attribute(element, key) !== undefined);
    return held.length
      ? [[tag, ...held.map((key) => ({ on: 'attribute', key, value: element.attributes[key]! }) as const)]]
      : [];
  };
  const identity = byFields(meaning.identityRule(place)?.by ?? []);
  const text = identity.length ? '' : normalizeSpace(wholeText(element));
  const byText: Selector[] = text && text.length <= MAX_NAMING_TEXT ? [[tag, { on: 'text', value: text }]] : [];
  return [...identity, [tag], ...byFields(['name']), ...byFields(['title']), ...byText];
}
