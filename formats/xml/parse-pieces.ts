import type * as FastXmlParser from 'fast-xml-parser';
import type { Element, TreeNode } from '../../src/kernel/index.js';
import { lazyLibrary } from '../../src/toolkit/libraries.js';
import { replaceEach } from '../../src/toolkit/text/occurrences.js';
import { setOwn } from '../../src/toolkit/own-keys.js';
import { onlyElements } from '../../src/toolkit/tree/written-children.js';
import { decodeReferences } from './references.js';
import { byName } from '../../src/toolkit/remembering.js';

const library = lazyLibrary<typeof FastXmlParser>('fast-xml-parser');

const OPTIONS: FastXmlParser.X2jOptions = {
  preserveOrder: true,
  ignoreAttributes: false,
  trimValues: false,
  parseTagValue: false,
  processEntities: false,
  jPath: false,
  maxNestedTags: Infinity,
  // The parser throws on tags such as <constructor>. It calls this twice on <a/>.
  transformTagName: (name) => (name[0] === '$' ? name : `$${name}`),
};

/** The parser's node: `{"#text": TEXT}`, or `{$TAG: CHILDREN, ":@": {"@_NAME": VALUE}}`. */
type Parsed = { '#text'?: string; ':@'?: Record<string, string> } & Record<`$${string}`, Parsed[]>;

const TEXT_SECTION_OR_IGNORED = /([^<]+)|<!\[CDATA\[([^]*?)\]\]>|<!--[^]*?-->|<\?[^]*?\?>/g;
const ATTRIBUTE = /([^ \t\n=]+)[ \t\n]*=[ \t\n]*(?:"([^"]*)"|'([^']*)')[ \t\n]*/gy;
const SPACE = 0x20;
const NOT_SPACE = /[^ \t\r\n]/;

/**
 * Parses elements that the pre-pass has checked. They hold only tags and text: the parser misreads some comments and
 * instructions. `preserve` says whether `xml:space="preserve"` is in force there.
 */
export function parseElements(sources: string[], preserve: boolean): Element[] {
  if (sources.length === 0) return [];
  const parsed = new (library().XMLParser)(OPTIONS).parse(sources.join('')) as Parsed[];
  return parsed.map((node) => toElement(node, preserve));
}

/** An outlined element's tag may hold a whole image, on which the parser would spend twenty times its size. */
export function parseStartTag(tag: string): Omit<Element, 'children'> {
  const [head = '', name = ''] = /^<([^ \t\n/>]+)[ \t\n]*/.exec(tag) ?? [];
  const attributes: Record<string, string> = {};
  ATTRIBUTE.lastIndex = head.length;
  for (let found; (found = ATTRIBUTE.exec(tag));) setOwn(attributes, found[1]!, attributeValue(found[2] ?? found[3]));
  return { name: interned(name), attributes };
}

/** V8 keeps one copy of each key, and tells two of those apart without reading them. */
const interned = byName((name) => Object.keys({ [name]: true })[0]!);

/** The characters that a stretch of source without elements stands for. */
export function parseText(source: string): string {
  return replaceEach(source, TEXT_SECTION_OR_IGNORED, ([, plain, section = '']) =>
    plain ? decodeReferences(plain) : section,
  );
}

export function preservesSpace(attributes: Record<string, string>, inherited: boolean): boolean {
  const space = attributes['xml:space'];
  return space === undefined ? inherited : space === 'preserve';
}

/** Whitespace between child elements is layout, unless the element holds other text too. */
export function withoutLayout(children: TreeNode[], preserve: boolean): TreeNode[] {
  if (preserve || children.length < 2) return children;
  if (children.some((child) => typeof child === 'string' && NOT_SPACE.test(child))) return children;
  return onlyElements(children);
}

function toElement(node: Parsed, inherited: boolean): Element {
  const tag = Object.keys(node)[0] as `$${string}`;
  const attributes = toAttributes(node[':@']);
  const preserve = preservesSpace(attributes, inherited);
  const children = (node[tag] ?? []).map((child) =>
    child['#text'] === undefined ? toElement(child, preserve) : decodeReferences(child['#text']),
  );
  return { name: tag.slice(1), attributes, children: withoutLayout(children, preserve) };
}

function toAttributes(parsed: Record<string, string> | undefined): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (const key in parsed) setOwn(attributes, key.slice(2), attributeValue(parsed[key]));
  return attributes;
}

/** A line break or tab reads as a space, unless it is written as a reference. */
function attributeValue(source = ''): string {
  if (!/[\t\n]/.test(source)) return decodeReferences(source);
  const bytes = Buffer.from(source);
  for (let index = 0; index < bytes.length; index++) if (bytes[index]! < SPACE) bytes[index] = SPACE;
  return decodeReferences(bytes.toString());
}
