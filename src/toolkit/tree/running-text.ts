// Tells running text, whose pieces mean nothing apart, from records, whose fields do.
import type { Element, TreeNode } from '../../kernel/index.js';
import { byName } from '../remembering.js';
import { childElements, isElement, wholeText } from './elements.js';
import { localName } from './naming/names.js';

const holdsRunsByTag = byName((tag) => /^(?:p|h[1-6]?|para|span|a)$/.test(localName(tag)));

/** Only SVG's own `text` counts: `office:text` is a whole document's body. */
const isTextByTag = byName((tag) => holdsRunsByTag(tag) || /^(?:li|(?:svg:)?(?:text|tspan))$/.test(tag));

export function isBlank(text: string): boolean {
  return !/[^ \t\r\n]/.test(text);
}

export function holdsText(node: TreeNode): boolean {
  return isElement(node) ? node.children.some(holdsText) : !isBlank(node);
}

function holdsOwnText({ children }: Element): boolean {
  return children.some((child) => !isElement(child) && !isBlank(child));
}

/** Whether the only text directly in the element is the whitespace laid out between its children. */
export function isLayoutOnly(owner: Element): boolean {
  return owner.children.some(isElement) && !holdsOwnText(owner) && !holdsRunsByTag(owner.name);
}

/** As `<b>Meet </b><a>Monday</a>` does. */
function splitsSentence(owner: Element): boolean {
  const runs = childElements(owner);
  if (runs.length < 2 || runs.some((run) => run.children.some(isElement))) return false;
  const texts = runs.map(wholeText).filter((text) => text !== '');
  return texts.slice(1).some((text, n) => /\S $/.test(texts[n] ?? '') || /^ \S/.test(text) || text === ' ');
}

/** Whether the element's children sit in its text. */
export function holdsRuns(owner: Element): boolean {
  return holdsRunsByTag(owner.name) || holdsOwnText(owner) || splitsSentence(owner);
}

/** An element that holds only elements, its fields. */
export function isRecord(owner: Element): boolean {
  return owner.children.some(isElement) && !isTextByTag(owner.name) && !holdsRuns(owner);
}
