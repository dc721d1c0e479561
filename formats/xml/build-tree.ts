import type { Element, TreeNode } from '../../src/kernel/index.js';
import { parseElements, parseText, preservesSpace, withoutLayout } from './parse-pieces.js';
import type { Outline } from './pre-pass.js';

/** Builds the tree that the pre-pass outlined. */
export function buildTree(text: string, outline: Outline, inherited = false): Element {
  const { start, contentStart, contentEnd, end, children: outlines } = outline;
  const source = outlines ? text.slice(start, contentStart).replace(/\/?>$/, '/>') : text.slice(start, end);
  const [element] = parseElements([source], inherited) as [Element];
  if (!outlines) return element;
  const preserve = preservesSpace(element.attributes, inherited);
  const children: TreeNode[] = [];
  let position = contentStart;
  for (const child of outlines) {
    children.push(parseText(text.slice(position, child.start)), buildTree(text, child, preserve));
    position = child.end;
  }
  children.push(parseText(text.slice(position, contentEnd)));
  return { ...element, children: withoutLayout(children.filter(Boolean), preserve) };
}
