import type { Element, RuleOf } from '../../../kernel/index.js';
import { matchesAnyWildcard } from '../../text/wildcards.js';
import { isElement } from '../../tree/elements.js';
import { TEXT } from '../../tree/places.js';
import { rewrite, withAttributes, withChildren } from './rewrite.js';

/** `content="'Width"` reads `content="Width"`, as another version of the application spells it. */
export function replace(root: Element, rule: RuleOf<'replace'>): Element {
  const pattern = new RegExp(rule.pattern, 'g');
  const respelled = (value: string): string => value.replace(pattern, rule.with);
  return rewrite(root, rule.at, (element) => {
    const fields = Object.entries(element.attributes).map(
      ([name, value]) => [name, matchesAnyWildcard(rule.fields, name) ? respelled(value) : value] as const,
    );
    const children = rule.fields.includes(TEXT)
      ? element.children.map((child) => (isElement(child) ? child : respelled(child))).filter((child) => child !== '')
      : element.children;
    return [withChildren(withAttributes(element, fields), children)];
  });
}
