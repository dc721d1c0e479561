import type { Area } from './addresses.js';
import { relativeFormula, withoutAnchors } from './formula.js';
import type { Cell, Worksheet } from './workbook.js';

/** What a cell holds, the same wherever it is moved to. */
export function contentPrint(cell: Cell | undefined): string {
  const { value, type, formula } = cell?.attributes ?? {};
  if (formula !== undefined) return withoutAnchors(relativeFormula(formula, { row: cell!.row, column: 0 }));
  return value === undefined ? '' : `${type} ${value}`;
}

/** The same for each row of an area, from the top down. */
export function rowPrints(sheet: Worksheet, { top, left, bottom, right }: Area): string[] {
  const cells = new Array<string>(right - left + 1);
  return Array.from({ length: bottom - top + 1 }, (_, down) => {
    for (let column = left; column <= right; column++)
      cells[column - left] = contentPrint(sheet.at({ row: top + down, column }));
    return cells.join('\0');
  });
}

/** For each of the rows `after`, the index of a row `before` with its content, each once. Undefined where none is left. */
export function originsOf(before: string[], after: string[]): (number | undefined)[] {
  const waiting = new Map<string, number[]>();
  for (let index = before.length - 1; index >= 0; index--) {
    if (!waiting.get(before[index]!)?.push(index)) waiting.set(before[index]!, [index]);
  }
  return after.map((print) => waiting.get(print)?.pop());
}
