// "Add a column for the spend per visitor" may put it at the table's end, or next to the column that it is about.
import type { Claim } from '../../../src/kernel/index.js';
import { cellName, columnName } from '../../../src/toolkit/sheets/addresses.js';
import { areRecords, newLinesOf, rowsAbove, type Axis } from '../../../src/toolkit/sheets/new-lines.js';
import type { SheetEdit } from './sheet-edit.js';

const MOST_LINES = 8;

/** Before any check is written, since each says which columns or rows may stand elsewhere. */
export function freeNewLines(edit: SheetEdit): Claim[] {
  const { seed, shown, prompt, drafting, places } = edit;
  if (!seed?.cells.length || !prompt.isRead) return [];
  const axis: Axis = shown.used.right > seed.used.right ? 'column' : 'row';
  const above = axis === 'row' && !edit.asks('blank', 'next line') ? (rowsAbove(seed, shown) ?? 0) : 0;
  const lines = above > 0 ? [...new Array(above).keys()] : (newLinesOf(axis, seed, shown) ?? []);
  // Another sheet's formulas would follow the lines too, and their checks would not know of it.
  const isAlone = drafting.differences.every(
    ({ kind, after }) => kind === 'value' || after.element === places.after.element,
  );
  const isFree =
    axis === 'column'
      ? !areColumnsPlaced(lines, edit)
      : above > 0
        ? isTitle(above, edit)
        : areLooseRecords(lines, edit);
  if (lines.length === 0 || lines.length > MOST_LINES || !isAlone || !isFree) return [];
  const names = lines.map((line) => (axis === 'row' ? String(line + 1) : columnName(line)));
  edit.common[axis === 'row' ? 'movable_row' : 'movable_column'] = names.join(' ');
  const reason = 'the prompt does not say where it goes';
  const cells = names.map((name) => `${name}:${name}`).join(' ');
  const free = [edit.freedom(`the place of the new ${axis} in ${shown.name}`, reason)];
  return [{ differences: [], checks: [], exceptions: edit.allowing(reason, { allow: 'move', cells }), free }];
}

function areColumnsPlaced(columns: number[], edit: SheetEdit): boolean {
  const { prompt, seed } = edit;
  const spellings = (column: number): string[] => {
    const name = columnName(column);
    const phrases = [`column ${name}`, `${name} column`, `in ${name}`, `columns ${name}`];
    return [...phrases, cellName(0, column), cellName(1, column)];
  };
  if (columns.flatMap(spellings).some((one) => prompt.holds(one))) return true;
  if (edit.asks('right of', 'left of', 'right side', 'end of a table')) return true;
  // "Delivered after the due date" places no column, unless it might put it where the demonstration has it.
  const last = seed!.cells.filter(({ column }) => column === seed!.used.right).slice(0, 1);
  const isAppended = columns.every((column) => column > seed!.used.right);
  const mayPlace = !isAppended || last.some(({ attributes }) => prompt.names(attributes.value ?? ''));
  return mayPlace && edit.asks('place in a sequence');
}

/** Rows that are filled like the one before, and that the prompt does not place. A title or a total is no record. */
function areLooseRecords(rows: number[], edit: SheetEdit): boolean {
  const { prompt, shown } = edit;
  const isStated = (row: number): boolean => prompt.holds(`row ${row + 1}`) || prompt.holds(cellName(row, 0));
  const placing = ['place in a sequence', 'below', 'above', 'sorted', 'next line', 'end of a table'];
  return rows.length <= MOST_LINES && areRecords(rows, shown) && !rows.some(isStated) && !edit.asks(...placing);
}

/** A title over the table may have an empty row under it, or none. */
function isTitle(rows: number, { shown, prompt }: SheetEdit): boolean {
  const cells = shown.cells.filter(({ row }) => row < rows);
  const isCounted = prompt.about('whole rows').quantities.some(({ value }) => value <= rows + 1);
  return cells.length === 1 && cells[0]!.row === 0 && !isCounted;
}
