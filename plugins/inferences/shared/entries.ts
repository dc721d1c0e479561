import type { Element } from '../../../src/kernel/index.js';
import { childElements } from '../../../src/toolkit/tree/elements.js';

export const entriesOf = (tree: Element): Element[] => (tree.name === 'archive' ? childElements(tree, 'entry') : []);

export const nameOf = (entry: Element): string => entry.attributes.name ?? '';

export const entryPattern = (name: string): string => `/archive/entry[@name=${name}]`;
