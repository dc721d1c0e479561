import type { Element, RuleOf } from '../../../kernel/index.js';
import { attribute } from '../../tree/elements.js';
import { keyOf, type Place } from '../../tree/places.js';
import { matchesAnyWildcard } from '../../text/wildcards.js';
import { placesAt, rewrite, withAttributes } from './rewrite.js';

type SourceOf = (place: Place) => Element | undefined;

/** A run with no `FONT` has its style's, so writing that font out changes nothing. */
export function inherit(root: Element, rule: RuleOf<'inherit'>): Element {
  const { field, key = field, fields = ['*'] } = rule;
  const sources = placesAt(root, rule.from);
  const sourceOf = field === undefined || key === undefined ? nearest(sources) : byKey(sources, field, key);
  return rewrite(root, rule.at, (element, place) => {
    const inherited = Object.entries(sourceOf(place)?.attributes ?? {}).filter(
      ([name]) => name !== key && matchesAnyWildcard(fields, name),
    );
    return [withAttributes(element, [...inherited, ...Object.entries(element.attributes)])];
  });
}

function byKey(sources: Place[], field: string, key: string): SourceOf {
  const index = new Map(sources.toReversed().map(({ element }) => [attribute(element, key), element]));
  return ({ element }) => {
    const wanted = attribute(element, field);
    return wanted === undefined ? undefined : index.get(wanted);
  };
}

/** The first source that is an ancestor or an ancestor's child, going up; failing that, the document's first. */
function nearest(sources: Place[]): SourceOf {
  const index = new Map<string, Element>();
  for (const { parent, element } of sources.toReversed()) if (parent) index.set(keyOf(parent), element);
  for (const source of sources) index.set(keyOf(source), source.element);
  return (place) => {
    for (let above = place.parent; above; above = above.parent) {
      const source = index.get(keyOf(above));
      if (source) return source;
    }
    return sources[0]?.element;
  };
}
