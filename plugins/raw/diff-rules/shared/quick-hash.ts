import type { Element, Json, JsonObject } from '../../../../src/kernel/index.js';
import { skimmed } from '../../../../src/toolkit/tree/unparsed.js';

// Two 32-bit lanes. They live outside the functions so that hashing a million elements allocates nothing.
let low = 0;
let high = 0;

/** Equal for equal values, whatever their keys' order. It only finds candidates, which are then compared. */
export function quickHash(value: Json): string {
  low = high = 1;
  addValue(value);
  return `${low} ${high}`;
}

function add(number: number): void {
  low = Math.imul(low ^ number, 0x01000193);
  high = Math.imul(high + number, 0x5bd1e995) ^ (high >>> 15);
}

function addText(text: string): void {
  for (let index = 0; index < text.length; index++) add(text.charCodeAt(index));
  add(-1);
}

function addValue(value: Json): void {
  if (typeof value !== 'object' || value === null) return addText(String(value));
  if (Array.isArray(value)) {
    for (const member of value) addValue(member);
    return add(-2);
  }
  let sumLow = low;
  let sumHigh = high;
  const fields = skimmed(value as Element) as JsonObject;
  for (const key in fields) {
    low = high = 1;
    addText(key);
    addValue(fields[key] as Json);
    sumLow = (sumLow + low) | 0;
    sumHigh = (sumHigh + high) | 0;
  }
  low = sumLow;
  high = sumHigh;
  add(-3);
}
