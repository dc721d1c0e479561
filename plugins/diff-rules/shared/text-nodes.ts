import type { Element } from '../../../src/kernel/index.js';
import { matchInOrder } from '../../../src/toolkit/comparison/sequences.js';
import { isBlank, isLayoutOnly } from '../../../src/toolkit/running-text.js';

interface TextNode {
  position: number;
  text: string;
}

/** The text nodes that differ, in pairs where one took another's place. Layout between elements is no text. */
export function changedTextNodes(before: Element, after: Element): [TextNode | undefined, TextNode | undefined][] {
  const [ours, theirs] = [textNodesOf(before), textNodesOf(after)];
  if (ours.length + theirs.length === 0) return [];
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
  if (isLayoutOnly(owner)) return [];
  const nodes = owner.children.flatMap((text, position) => (typeof text === 'string' ? [{ position, text }] : []));
  return owner.children.length === 1 ? nodes.filter(({ text }) => !(isBlank(text) && text.includes('\n'))) : nodes;
}
