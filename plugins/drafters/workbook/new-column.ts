// "Add a column for the spend per visitor" may put it at the table's end, or next to the column that it is about.
import type { Claim } from '../../../src/kernel/index.js';
import { columnName } from '../../../src/toolkit/sheets/addresses.js';
import type { SheetEdit } from './sheet-edit.js';

/** Before any check is written, since each says which column may stand elsewhere. */
export function freeNewColumn(edit: SheetEdit): Claim[] {
  const { seed, shown, prompt, origins, drafting, places } = edit;
  const isWider = seed && shown.used.right === seed.used.right + 1 && shown.used.bottom === seed.used.bottom;
  if (!isWider || !prompt.isRead || (origins.moved && origins.moved.top > 0)) return [];
  const name = columnName(origins.moved?.left || shown.used.right);
  const spellings = [`column ${name}`, `${name} column`, `in ${name}`, `${name}1`, `${name}2`];
  const isPlaced =
    spellings.some((one) => prompt.holds(one)) || edit.asks('place in a sequence', 'right of', 'left of', 'right side');
  // Another sheet's formulas would follow the column too, and their checks would not know of it.
  const isAlone = drafting.differences.every(
    ({ kind, after }) => kind === 'value' || after.element === places.after.element,
  );
  if (isPlaced || !isAlone) return [];
  edit.common.movable_column = name;
  const reason = 'the prompt does not say where it goes';
  const exceptions = edit.allowing(reason, { allow: 'move', cells: `${name}:${name}` });
  return [
    {
      differences: [],
      checks: [],
      exceptions,
      free: [edit.freedom(`the place of the new column in ${shown.name}`, reason)],
    },
  ];
}
