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
  if (a.name !== b.name) return false;
  const [ours, theirs] = [a.children, b.children];
  if (ours.length !== theirs.length || !sameAttributes(a, b)) return false;
  for (let index = 0; index < ours.length; index++)
    if (ours[index] !== theirs[index] && !identical(ours[index], theirs[index])) return false;
  return true;
}
