// What solvers and their tools leave on a sheet, and no reader would call a change.
import type { Exception } from '../../../src/kernel/index.js';
import { areasOf, COLUMNS } from '../../../src/toolkit/sheets/addresses.js';
import { FILLED_CELL_FIELDS } from '../../../src/toolkit/sheets/looks.js';
import { members, type SheetEdit } from './sheet-edit.js';

const ONE_LINE = 11;

/** `isSource`: the edit adds a sheet, whose rows may have been picked from this one. */
export function habits(edit: SheetEdit, isEdited: boolean, isSource: boolean): Exception[] {
  const wrapped =
    edit.seed?.cells.filter(({ attributes }) => attributes.wrap ?? attributes.value?.includes('\n')) ?? [];
  const rows = areasOf(wrapped.map(({ row }) => ({ row, column: 0 }))).map((area) => ({ ...area, right: COLUMNS - 1 }));
  const height: Exception = {
    ...members('row', rows, ['height']),
    matching: { name: 'row', attributes: { height: { at_least: ONE_LINE } } },
  };
  const buttons: Exception = { allow: 'addition', matching: { name: 'filter', attributes: { criteria: null } } };
  return [
    ...(rows.length > 0 && !edit.asks('height')
      ? edit.allowing('some writers fix the height that wrapped text has', height)
      : []),
    ...(isEdited || isSource ? edit.allowing('filter buttons that filter nothing', buttons) : []),
    ...(isEdited
      ? edit.allowing('it does not show in an empty cell', members('format', undefined, FILLED_CELL_FIELDS))
      : []),
  ];
}
