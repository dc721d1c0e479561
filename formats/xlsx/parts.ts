import type { Element } from '../../src/kernel/index.js';
import { isElement, wholeText } from '../../src/toolkit/tree/elements.js';
import { parseDecimal } from '../../src/toolkit/text/numbers.js';
import { localName, type Attributes } from '../shared/office/attributes.js';

// Programs give the same elements different prefixes, so these helpers go by local names.

/** Every element reached by following these tags down. */
export function all(parent: Element | undefined, ...names: string[]): Element[] {
  let found = parent ? [parent] : [];
  for (const name of names) {
    const next: Element[] = [];
    for (const { children } of found)
      for (const child of children) if (isElement(child) && localName(child.name) === name) next.push(child);
    found = next;
  }
  return found;
}

export function one(parent: Element | undefined, ...names: string[]): Element | undefined {
  return all(parent, ...names)[0];
}

export function attributesAt(parent: Element | undefined, ...names: string[]): Attributes {
  return one(parent, ...names)?.attributes ?? {};
}

export function textAt(parent: Element | undefined, ...names: string[]): string {
  let text = '';
  for (const found of all(parent, ...names)) text += wholeText(found);
  return text;
}

export function isOn(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}

export function isOff(value: string | undefined): boolean {
  return value === '0' || value === 'false';
}

export function decimal(value: string | undefined): number | undefined {
  return parseDecimal(value ?? '');
}

/** The id of the relationship that an element names, such as `r:id` or `r:embed`. */
export function relationshipId(attributes: Attributes, name = 'id'): string | undefined {
  return Object.entries(attributes).find(([key]) => key.endsWith(`:${name}`))?.[1];
}

export function stringOf(item: Element | undefined): string {
  return unescaped(textAt(item, 't') + textAt(item, 'r', 't'));
}

/** Control characters and what looks like them are written as `_x000D_`. */
export function unescaped(text: string): string {
  if (!text.includes('_x') && !text.includes('\r')) return text;
  const plain = text.replace(/_x(00[0-9A-Fa-f]{2})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  return plain.replaceAll('\r\n', '\n');
}
