import type { Element } from '../../src/kernel/index.js';
import { isElement, normalizeSpace, wholeText } from '../../src/toolkit/tree/elements.js';
import { localName, present, textElement } from '../shared/office/attributes.js';

const CONSTRUCT = /^m:(?:f|sSup|sSub|sSubSup|sPre|rad|nary|m|mr|limLow|limUpp|acc|bar)$/;

/** An equation's characters, and how they are set: x squared is `sSup(x,2)`, and x halved `f(x,2)`. */
export function readEquation(source: Element): Element {
  const [text, structure] = [normalizeSpace(wholeText(source)), written(source)];
  return textElement('object', present({ structure: structure === text.replaceAll(' ', '') ? '' : structure }), text);
}

function written(node: Element | string): string {
  if (!isElement(node)) return node.replace(/\s/g, '');
  const parts = node.children.map(written).filter(Boolean);
  return CONSTRUCT.test(node.name) ? `${localName(node.name)}(${parts.join(',')})` : parts.join('');
}
