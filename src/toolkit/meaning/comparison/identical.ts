import type { Element, TreeNode } from '../../../kernel/index.js';

export function sameAttributes(a: Element, b: Element): boolean {
  let count = 0;
  for (const name in a.attributes) {
    if (a.attributes[name] !== b.attributes[name]) return false;
    count++;
  }
  return count === Object.keys(b.attributes).length;
}

/** Equal to the letter, under no rules. */
export function identical(a: TreeNode | undefined, b: TreeNode | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object') return false;
  return (
    a.name === b.name &&
    a.children.length === b.children.length &&
    sameAttributes(a, b) &&
    a.children.every((child, index) => identical(child, b.children[index]))
  );
}
