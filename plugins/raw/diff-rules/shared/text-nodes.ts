import type { Element } from '../../../../src/kernel/index.js';
import { matchInOrder } from '../../../../src/toolkit/meaning/comparison/sequences.js';
import { isElement } from '../../../../src/toolkit/tree/elements.js';
import { isBlank, isLayoutOnly } from '../../../../src/toolkit/tree/running-text.js';

interface TextNode {
  position: number;
  text: string;
}

/** The text nodes that differ, in pairs where one took another's place. Layout between elements is no text. */
export function changedTextNodes(before: Element, after: Element): [TextNode | undefined, TextNode | undefined][] {
  const [ours, theirs] = [textNodesOf(before), textNodesOf(after)];
  if (ours.length <= 1 && theirs.length <= 1) return ours[0]?.text === theirs[0]?.text ? [] : [[ours[0], theirs[0]]];
  const kept = matchInOrder(
    ours.map(({ text }) => text),
    theirs.map(({ text }) => text),
  );
  const changed: [TextNode | undefined, TextNode | undefined][] = [];
  let [x, y] = [0, 0];
  for (const [untilX, untilY] of [...kept, [ours.length, theirs.length] as const]) {
    while (x < untilX || y < untilY)
      changed.push([x < untilX ? ours[x++] : undefined, y < untilY ? theirs[y++] : undefined]);
    [x, y] = [untilX + 1, untilY + 1];
  }
  return changed;
}

function textNodesOf(owner: Element): TextNode[] {
  const { children } = owner;
  const [text] = children;
  if (children.length === 1 && typeof text === 'string')
    return isBlank(text) && text.includes('\n') ? [] : [{ position: 0, text }];
  if (children.every(isElement) || isLayoutOnly(owner)) return [];
  return children.flatMap((child, position) => (isElement(child) ? [] : [{ position, text: child }]));
}
