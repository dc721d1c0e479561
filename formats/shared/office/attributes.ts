import type { Element } from '../../../src/kernel/index.js';
import { childElements, element, firstChild, isElement } from '../../../src/toolkit/tree/elements.js';
import { sha256 } from '../../../src/toolkit/hashes.js';

export type Attributes = Record<string, string>;

/** Without the attributes that are absent or empty. */
export function present(attributes: Record<string, string | undefined>): Attributes {
  const kept: Attributes = {};
  for (const [name, value] of Object.entries(attributes)) if (value) kept[name] = value;
  return kept;
}

/** Without the attributes that are absent. An empty one stays, and undoes what it is laid over. */
export function stated(attributes: Record<string, string | undefined>): Attributes {
  const kept: Attributes = {};
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) kept[name] = value;
  return kept;
}

export function textElement(name: string, attributes: Attributes, text: string): Element {
  return element(name, attributes, text ? [text] : []);
}

export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Stands for content that a decoder doesn't know, so that a change there is seen. */
export function opaque(source: Element): Element {
  return element('other', { kind: source.name, hash: fingerprint(source) });
}

export function fingerprint(source: Element): string {
  return sha256(canonicalForm(source)).slice(0, 16);
}

function canonicalForm({ name, attributes, children }: Element): string {
  const fields = Object.entries(attributes)
    .filter(([key]) => !key.startsWith('xmlns'))
    .map(([key, value]) => Buffer.from(`\0${key}=${value}`))
    .sort((a, b) => a.compare(b));
  const inside = children.map((child) => (isElement(child) ? canonicalForm(child) : child));
  return `\x01${name}${fields.join('')}\x02${inside.join('')}\x03`;
}

/** A table's entry for a key that came from a document, where `constructor` is a word like any other. */
export function lookUp<Value>(table: Record<string, Value>, key: string | undefined): Value | undefined {
  return key !== undefined && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** The attributes of the element reached by following these tags down; none when there is no such element. */
export function attributesAt(parent: Element | undefined, ...tags: string[]): Attributes {
  return firstChild(parent, ...tags)?.attributes ?? {};
}

/** The child elements of an element that may be absent. */
export function membersOf(parent: Element | undefined, tag?: string): Element[] {
  return parent ? childElements(parent, tag) : [];
}
