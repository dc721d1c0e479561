import { whyIllegible } from '../../../../src/toolkit/sheets/legibility.js';
import type { Position } from '../../../../src/toolkit/sheets/addresses.js';
import type { Cell } from '../../../../src/toolkit/sheets/workbook.js';
import { preview } from '../../../../src/toolkit/tree/json-values.js';
import type { Scene } from './sheet-kind.js';

/** `is empty`, `holds the text "0"` or `has the formula =A1`. */
export function sayHolding(cell: Cell | undefined): string {
  const { value, type, formula } = cell?.attributes ?? {};
  if (formula !== undefined) return `has the formula ${formula}`;
  if (value === undefined) return 'is empty';
  return `holds the ${type} ${type === 'text' ? preview(value) : value}`;
}

export function illegible(position: Position, { sheet, shown }: Scene): string | undefined {
  const why = whyIllegible(position, { sheet }, { sheet: shown });
  return why && `${sheet.say(position)} ${why}`;
}
