import { replaceEach } from '../../src/toolkit/text/occurrences.js';

export const PREDEFINED = new Map(Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }));

/** The source of a pattern that matches what stands between the `&` and the `;` of a character reference. */
export const CHARACTER_NUMBER = '#(?:[0-9]+|x[0-9A-Fa-f]+)';

const REFERENCE = /&([^;]+);/g;

/** Undefined when XML forbids that character. */
export function referencedCharacter(name: string): string | undefined {
  if (!name.startsWith('#')) return PREDEFINED.get(name);
  const code = name[1] === 'x' ? parseInt(name.slice(2), 16) : Number(name.slice(1));
  const allowed = code < 0x20 ? [0x9, 0xa, 0xd].includes(code) : code < 0xd800 || (code >= 0xe000 && code <= 0x10ffff);
  return allowed && code !== 0xfffe && code !== 0xffff ? String.fromCodePoint(code) : undefined;
}

/** Decodes references that the pre-pass has checked. It makes one pass, so `&amp;lt;` becomes `&lt;`. */
export function decodeReferences(text: string): string {
  return text.includes('&') ? replaceEach(text, REFERENCE, ([, name = '']) => referencedCharacter(name) ?? '') : text;
}
