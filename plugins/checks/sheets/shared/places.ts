import { FIRST_CELL, type Area, type Position } from '../../../../src/toolkit/sheets/addresses.js';
import type { Worksheet } from '../../../../src/toolkit/sheets/workbook.js';

/** Where something lies, from a sheet's cells. */
export type Side = 'below' | 'right';

/** How far from the table a reader would still look, in rows and columns. */
const NEAR = { rows: 100, columns: 40 };

export function isOnSide({ row, column }: Position, side: Side | undefined, sheet: Worksheet | undefined): boolean {
  if (!side || !sheet) return true;
  return side === 'below' ? row > sheet.used.bottom : column > sheet.used.right;
}

/** Far from the sheet's cells, and from `also`. */
export function isFar({ row, column }: Position, sheet: Worksheet | undefined, also?: Area): boolean {
  return [sheet?.used ?? FIRST_CELL, also ?? FIRST_CELL].every(
    ({ bottom, right }) => row > bottom + NEAR.rows || column > right + NEAR.columns,
  );
}

export function sayPlacing(side: Side): string {
  return `${side === 'below' ? 'below' : 'right of'} its cells`;
}
