import type { Element, RuleOf } from '../../../kernel/index.js';
import { attribute, isElement } from '../../tree/elements.js';
import { matcherOf } from './pattern.js';
import { rewrite, withChildren } from './rewrite.js';

/** Rows with `position="2"` and `position="1"` change places, so that their order can stand for the numbers. */
export function ranked(root: Element, { at, by, within }: RuleOf<'ranked'>): Element {
  const matches = matcherOf(at);
  const groupOf = (member: Element): string => (within && attribute(member, within)) ?? '';
  const rankOf = (member: Element): number => Number(attribute(member, by) ?? 0);
  const inOrder = (a: Element, b: Element): number =>
    Number(groupOf(a) > groupOf(b)) - Number(groupOf(a) < groupOf(b)) || rankOf(a) - rankOf(b);
  return rewrite(root, '*', (parent, place) => {
    const members = parent.children.filter(
      (node, index): node is Element => isElement(node) && matches({ element: node, parent: place, index }),
    );
    if (members.length < 2) return [parent];
    const isMember = new Set<unknown>(members);
    return [withChildren(parent, [...parent.children.filter((node) => !isMember.has(node)), ...members.sort(inOrder)])];
  });
}
