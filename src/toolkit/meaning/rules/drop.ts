import type { Element, RuleOf } from '../../../kernel/index.js';
import { isElement } from '../../tree/elements.js';
import { TEXT } from '../../tree/places.js';
import { byName } from '../../remembering.js';
import { matchesAnyWildcard } from '../../text/wildcards.js';
import { rewrite, withAttributes } from './rewrite.js';

export function drop(root: Element, { at, fields }: Pick<RuleOf<'drop'>, 'at' | 'fields'>): Element {
  if (!fields) return rewrite(root, at, () => []);
  const isDropped = byName((name) => matchesAnyWildcard(fields, name));
  return rewrite(root, at, (element) => {
    const kept = Object.keys(element.attributes).some(isDropped)
      ? withAttributes(
          element,
          Object.entries(element.attributes).filter(([name]) => !isDropped(name)),
        )
      : element;
    return [fields.includes(TEXT) ? { ...kept, children: kept.children.filter(isElement) } : kept];
  });
}
