import type { Element } from '../../../src/kernel/index.js';
import { childElements, firstChild, wholeText } from '../../../src/toolkit/tree/elements.js';

/** The children of the element with this tag. */
export function listed(parent: Element | undefined, tag: string): Element[] {
  const list = firstChild(parent, tag);
  return list ? childElements(list) : [];
}

export function textAt(parent: Element | undefined, ...tags: string[]): string {
  return wholeText(firstChild(parent, ...tags) ?? '');
}
