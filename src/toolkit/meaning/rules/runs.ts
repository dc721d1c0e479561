import type { Element, RuleOf, TreeNode } from '../../../kernel/index.js';
import { isElement, ownText } from '../../tree/elements.js';
import { sameAttributes } from '../comparison/identical.js';
import { matcherOf } from './pattern.js';
import { rewrite } from './rewrite.js';

/** `<c>3:</c><c/><c>30</c>` becomes `<c>3:30</c>`: where typing split a text means nothing. */
export function runs(root: Element, { at }: RuleOf<'runs'>): Element {
  const matches = matcherOf(at);
  return rewrite(root, '*', (parent, place) => {
    const children: TreeNode[] = [];
    let open: Element | undefined;
    parent.children.forEach((child, index) => {
      if (!isElement(child) || child.children.some(isElement) || !matches({ element: child, parent: place, index })) {
        children.push(child);
        open = undefined;
      } else if (open?.name === child.name && sameAttributes(open, child)) {
        open.children = [ownText(open) + ownText(child)];
      } else if (ownText(child)) {
        children.push((open = { ...child }));
      }
    });
    return [children.length === parent.children.length ? parent : { ...parent, children }];
  });
}
