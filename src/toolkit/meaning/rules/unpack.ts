import type { Element, RuleOf } from '../../../kernel/index.js';
import { attribute } from '../../tree/elements.js';
import { rewrite, withAttributes } from './rewrite.js';

/** `<entry opening="ff0201"/>` gains `size="258"` from the two bytes at offset 1. Too few bytes give no field. */
export function unpack(root: Element, { at, field, to, offset, length, mask }: RuleOf<'unpack'>): Element {
  return rewrite(root, at, (element) => {
    const bytes = Buffer.from(attribute(element, field) ?? '', 'hex');
    if (bytes.length < offset + length) return [element];
    const number = BigInt(bytes.readUIntLE(offset, length));
    const value = String(mask === undefined ? number : number & BigInt(mask));
    return [withAttributes(element, [...Object.entries(element.attributes), [to, value]])];
  });
}
