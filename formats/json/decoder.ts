import type { ContentDecoder, Element, Json } from '../../src/kernel/index.js';
import { element } from '../../src/toolkit/tree/elements.js';
import { formatNumber } from '../../src/toolkit/text/numbers.js';
import { utf8Faults } from '../text/faults.js';

const MEMBER = 'object/*[@key]';

/** `{"pin": 4}` is `<object><number key="pin">4</number></object>`: the tag is the type, so `"4"` differs. */
export const jsonDecoder: ContentDecoder = {
  name: 'json',
  accepts: ({ result }) => result.shape === 'value',
  decode: ({ result }) => valueTree(result.shape === 'value' ? result.view : null),
  faults: utf8Faults,
  rules: [
    { rule: 'identify', at: MEMBER, by: ['key'], fixed: true, label: '{key}', join: '.' },
    { rule: 'unordered', at: MEMBER, reason: "the order of an object's keys means nothing" },
  ],
  generic: true,
};

export function valueTree(value: Json, attributes: Record<string, string> = {}): Element {
  if (value === null) return element('null', attributes);
  if (Array.isArray(value))
    return element(
      'array',
      attributes,
      value.map((item) => valueTree(item)),
    );
  if (typeof value === 'object') {
    return element(
      'object',
      attributes,
      Object.keys(value)
        .sort()
        .map((key) => valueTree(value[key] ?? null, { key })),
    );
  }
  if (typeof value === 'string') return element('string', attributes, value ? [value] : []);
  if (typeof value === 'boolean') return element('boolean', attributes, [String(value)]);
  return element('number', attributes, [typeof value === 'bigint' ? String(value) : formatNumber(value)]);
}
