import type { ContentDecoder, Element } from '../../src/kernel/index.js';
import { element, isElement, ownText } from '../../src/toolkit/tree/elements.js';
import { withoutMixedContent } from '../../src/toolkit/meaning/rules/rewrite.js';
import { xmlFaults } from '../text/faults.js';
import { remembered } from '../../src/toolkit/remembering.js';
import { skimmed, sourceOf } from '../../src/toolkit/tree/unparsed.js';

const BLANK = /^[ \t\r\n]*$/;

/** The document as it is, without namespace declarations and the whitespace that lays it out. */
export const xmlDecoder: ContentDecoder = {
  name: 'xml',
  accepts: ({ result }) => result.shape === 'tree',
  decode: ({ result }) => (result.shape === 'tree' ? plainTree(result.view.root) : element('')),
  faults: xmlFaults,
  rules: [],
  generic: true,
};

/** Versions of a large document share their unchanged members, and so do their plain trees. */
const plainMembers = new WeakMap<Element, Element>();

export function plainTree(source: Element): Element {
  if (sourceOf(source) === undefined) return withoutLayout(source);
  return remembered(plainMembers, source, () => withoutLayout(skimmed(source)));
}

function withoutLayout(source: Element): Element {
  const text = ownText(source);
  const isLayout = text.includes('\n') && BLANK.test(text);
  const children = (isLayout ? source.children.filter(isElement) : source.children).map((child) =>
    isElement(child) ? plainTree(child) : child,
  );
  const nodes = text ? withoutMixedContent(children) : children;
  const declares = Object.keys(source.attributes).some(isDeclaration);
  if (!declares && nodes.length === source.children.length && nodes.every((node, n) => node === source.children[n]))
    return source;
  const attributes = Object.entries(source.attributes).filter(([name]) => !isDeclaration(name));
  return element(source.name, Object.fromEntries(attributes), nodes);
}

function isDeclaration(name: string): boolean {
  return name === 'xmlns' || name.startsWith('xmlns:');
}
