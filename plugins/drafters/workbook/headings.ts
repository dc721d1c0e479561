// "Add a column with some sensible heading": any words will do above the new formulas.
import { holdsCell } from '../../../src/toolkit/sheets/addresses.js';
import { isReference, termsOf } from '../../../src/toolkit/sheets/references.js';
import type { Cell } from '../../../src/toolkit/sheets/workbook.js';
import type { SheetEdit } from './sheet-edit.js';

/** More than these are the rows of a table, each of which tells its figure from the others. */
const MOST_HEADINGS = 4;

/** The entered texts that only head the entered formulas, in words that the prompt leaves open. */
export function freeHeadings(entered: Cell[], edit: SheetEdit): Cell[] {
  const { prompt, shown, seedBook, origins, seed } = edit;
  if (!prompt.isRead) return [];
  const fresh = new Set<Cell | undefined>(entered);
  const formulaAt = (row: number, column: number): string | undefined => {
    const cell = shown.at({ row, column });
    return fresh.has(cell) ? cell?.attributes.formula : undefined;
  };
  const headings = entered.filter((cell) => {
    const {
      row,
      column,
      attributes: { type, value = '' },
    } = cell;
    const origin = origins.of(cell);
    if (type !== 'text' || (origin && seed?.at(origin))) return false;
    const formula = formulaAt(row, column + 1) ?? formulaAt(row + 1, column);
    const isRead = termsOf(formula ?? '').some(
      (term) => isReference(term) && !term.sheet && holdsCell(term.area, row, column),
    );
    const isGiven = prompt.holds(value) && (prompt.text.includes(value) || edit.asks('naming'));
    return formula !== undefined && !isRead && !isGiven;
  });
  if (headings.length > MOST_HEADINGS) return [];
  const isData = ({ attributes: { value } }: Cell): boolean =>
    seedBook.sheets.some(({ cells }) => cells.some(({ row, attributes }) => row > 0 && attributes.value === value));
  return headings.filter((cell) => !isData(cell));
}
