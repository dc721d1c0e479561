import type { Check, Json, Pointer } from '../../../../src/kernel/index.js';
import { parseDecimal } from '../../../../src/toolkit/text/numbers.js';

const TOLERANCE = 0.001;

/** The most characters that a suggested check compares. */
export const LONGEST_TEXT = 2000;

/** The number in a decimal written as text, such as `146.83`. An integer is compared as it is written. */
export function decimalIn(value: Json | undefined): number | undefined {
  return typeof value === 'string' && /\.[0-9]/.test(value) ? parseDecimal(value) : undefined;
}

/** A decimal is compared as a number, unless the tolerance would take in the seed's value too. */
export function valueCheck(file: string, pointer: Pointer, value: Json, seed?: Json): Check {
  const number = decimalIn(value);
  const was = typeof seed === 'string' ? parseDecimal(seed) : seed;
  if (number === undefined || (typeof was === 'number' && Math.abs(number - was) <= TOLERANCE))
    return { kind: 'value_equals', file, pointer, value };
  return { kind: 'value_equals', file, pointer, value: number, tolerance: TOLERANCE };
}

export function absentCheck(file: string, pointer: Pointer): Check {
  return { kind: 'value_absent', file, pointer };
}
