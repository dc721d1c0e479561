import type { Quantity } from '../../kernel/index.js';
import { sameStem } from './words.js';

const MILLIMETRES = new Map([
  ['mm', 1],
  ['cm', 10],
  ['m', 1000],
  ['inch', 25.4],
  ['pt', 25.4 / 72],
]);

const PIXEL_IN_MILLIMETRES = 25.4 / 96;

/** Where no rule gives a field's unit, a length may be saved in any usual one. None for what is no length. */
export function usualScales({ unit }: Quantity): number[] {
  const length = unit === 'px' ? PIXEL_IN_MILLIMETRES : MILLIMETRES.get(unit);
  return length ? [...MILLIMETRES.values(), PIXEL_IN_MILLIMETRES].map((saved) => length / saved) : [];
}

/** What one of the quantity's unit is saved as, by a `unit` rule's table. One length in the table gives the others. */
export function scaleOf({ unit, unitNames }: Quantity, units: Record<string, number>): number | undefined {
  const table = Object.entries(units);
  const listed = table.find(([name]) => unitNames.some((one) => sameStem(name, one)));
  if (listed) return listed[1];
  const [length, known] = [MILLIMETRES.get(unit), table.find(([name]) => MILLIMETRES.has(name))];
  return length && known ? (length * known[1]) / MILLIMETRES.get(known[0])! : undefined;
}
