import type { Element, RuleOf } from '../../kernel/index.js';
import { isElement } from '../elements.js';
import { TEXT } from '../places.js';
import { matchesAnyWildcard } from '../wildcards.js';
import { rewrite, withAttributes } from './rewrite.js';

export function drop(root: Element, { at, fields }: Pick<RuleOf<'drop'>, 'at' | 'fields'>): Element {
  return rewrite(root, at, (element) => {
    if (!fields) return [];
    const kept = withAttributes(
      element,
      Object.entries(element.attributes).filter(([name]) => !matchesAnyWildcard(fields, name)),
    );
    return [fields.includes(TEXT) ? { ...kept, children: kept.children.filter(isElement) } : kept];
  });
}
