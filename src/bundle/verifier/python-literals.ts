import { stringifyJson } from '../../toolkit/text/json-text.js';

/** A Python literal of any text. It is the text as it stands wherever Python allows, so that it stays readable. */
export function pythonString(text: string): string {
  if (!/'''|[\r\0]|['\\]$/.test(text)) return `r'''${text}'''`;
  const escaped = text.replace(/[\\']/g, '\\$&').replaceAll('\r', '\\r').replaceAll('\0', '\\x00');
  return `'''${escaped}'''`;
}

/** ASCII JSON that Python reads as the same values. */
export function jsonForPython(value: unknown): string {
  return (
    stringifyJson(exactly(value), 1)
      // Neither occurs outside a string.
      .replace(/['\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
  );
}

/** JavaScript pads a large number's digits with zeros, which Python would read as another integer. */
function exactly(value: unknown): unknown {
  if (typeof value === 'number') return Number.isInteger(value) && !Number.isSafeInteger(value) ? BigInt(value) : value;
  if (Array.isArray(value)) return value.map(exactly);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, exactly(member)]));
}
