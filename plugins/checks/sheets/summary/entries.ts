import { parseArea, positionsIn, type Position } from '../../../../src/toolkit/sheets/addresses.js';
import type { Calculation } from '../../../../src/toolkit/sheets/computing/calculation.js';
import { storedValue, type Value } from '../../../../src/toolkit/sheets/values.js';
import { areaOfMember, type Cell, type Worksheet } from '../../../../src/toolkit/sheets/workbook.js';
import { tokensOf } from '../../../../src/toolkit/text/words.js';

/** A cell of a summary, or one that may be. */
export interface Entry extends Position {
  sheet: Worksheet;
  /** For a cell that an array formula fills, the formula's. */
  cell: Cell;
  value: Value;
}

export function entriesOf(sheet: Worksheet, isWanted: (cell: Cell) => boolean, calculation: Calculation): Entry[] {
  return sheet.cells.filter(isWanted).flatMap((cell) => {
    const { formula, array } = cell.attributes;
    return [...positionsIn(parseArea(array) ?? areaOfMember(cell.element)!)].map((position) => ({
      ...position,
      sheet,
      cell,
      value: formula === undefined ? storedValue(cell.attributes) : calculation.valueAt(sheet, position),
    }));
  });
}

export function hasFormula({ cell }: Entry): boolean {
  return cell.attributes.formula !== undefined;
}

/** A label stands left of its figure, or above it. */
export function heads(label: Position, figure: Position): boolean {
  return label.row === figure.row
    ? label.column < figure.column
    : label.column === figure.column && label.row < figure.row;
}

/** Capitals, a closing colon and the like make no other label. */
export function spelling(value: Value): string {
  return typeof value === 'string'
    ? value.normalize('NFC').toLowerCase().replace(/:\s*$/, '').trim()
    : JSON.stringify(value);
}

/** The starts of a label's words, by which "Jan" is "January". */
export function stemsOf(labels: Entry[]): Set<string> {
  return new Set(
    labels.flatMap(({ value }) => (typeof value === 'string' ? tokensOf(value).map((word) => word.slice(0, 3)) : [])),
  );
}
