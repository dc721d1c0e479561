import { formatNumber, roundTo } from '../../src/toolkit/text/numbers.js';

export const NUMBER = '[+-]?(?:[0-9]+(?:\\.[0-9]*)?|\\.[0-9]+)(?:[eE][+-]?[0-9]+)?';
const NUMBERS = new RegExp(NUMBER, 'g');
const LENGTH = new RegExp(`^[ \\t\\r\\n]*(${NUMBER})([a-z%]*)`);
const LARGEST = 1e12;

export const MM_PER_PIXEL = 25.4 / 96;
const PIXELS = new Map(Object.entries({ mm: 96 / 25.4, cm: 96 / 2.54, in: 96, pt: 96 / 72, pc: 16 }));

/** Keeps absurd numbers finite, since Python refuses some arithmetic on infinity. */
export function bounded(numeral: string): number {
  return Math.max(-LARGEST, Math.min(LARGEST, Number(numeral)));
}

export function numbersIn(text = ''): number[] {
  return (text.match(NUMBERS) ?? []).map(bounded);
}

/** A length in user units, where 100% is `whole` and 1em is `em`. */
export function lengthOf(text: string | undefined, fallback = 0, whole = 1, em = 12): number {
  const [, numeral, unit = ''] = LENGTH.exec(text ?? '') ?? [];
  if (numeral === undefined) return fallback;
  return bounded(numeral) * (unit === '%' ? whole / 100 : unit === 'em' ? em : (PIXELS.get(unit) ?? 1));
}

export function written(value: number): string {
  return formatNumber(roundTo(value, 3));
}

export function writtenAll(values: number[]): string {
  return values.map(written).join(' ');
}

/** A quotient that is 0 where Python would raise. */
export function ratio(dividend: number, divisor: number): number {
  return divisor === 0 ? 0 : dividend / divisor;
}
