// A column inserted at C changes every cell right of it. Those are moved, and only the new column is entered.
import type { Area, Position } from '../../../src/toolkit/sheets/addresses.js';
import { originsOf } from '../../../src/toolkit/sheets/rows.js';
import type { Cell, Worksheet } from '../../../src/toolkit/sheets/workbook.js';

export interface Origins {
  /** Where the seed has what the demonstration has here. Undefined in an inserted row or column. */
  of(position: Position): Position | undefined;
  /** From the first row or column that moved to the last that either state uses. */
  moved?: Area;
}

type Axis = 'row' | 'column';

export function originsIn(seed: Worksheet | undefined, shown: Worksheet): Origins {
  if (!seed) return { of: () => undefined };
  const columns = lineOrigins('column', seed, shown, () => true);
  // Rows are told by the columns that both have, since a new column changes every row.
  const rows = columns ? undefined : lineOrigins('row', seed, shown, ({ column }) => column <= seed.used.right);
  const [axis, origins]: [Axis, Line[] | undefined] = columns ? ['column', columns] : ['row', rows];
  if (!origins) return { of: (position) => position };
  const [bottom, right] = [Math.max(seed.used.bottom, shown.used.bottom), Math.max(seed.used.right, shown.used.right)];
  const first = origins.findIndex((origin, index) => origin !== index);
  return {
    of(position) {
      const origin = position[axis] < first ? position[axis] : origins[position[axis]];
      if (origin === undefined) return undefined;
      return axis === 'row' ? { row: origin, column: position.column } : { row: position.row, column: origin };
    },
    moved: { top: axis === 'row' ? first : 0, left: axis === 'column' ? first : 0, bottom, right },
  };
}

type Line = number | undefined;

/** Then no line can have moved, which is quicker to see than what each holds. */
function differsInOneLine(axis: Axis, { cells: ours }: Worksheet, { cells: theirs }: Worksheet): boolean {
  const isSame = (a: Cell, b: Cell | undefined): boolean =>
    a.row === b?.row && a.column === b.column && a.attributes.value === b.attributes.value;
  if (ours.length !== theirs.length) return false;
  let line: number | undefined;
  return ours.every(
    (cell, index) =>
      isSame(cell, theirs[index]) || (cell[axis] === (line ??= cell[axis]) && theirs[index]![axis] === line),
  );
}

/** For each of the demonstration's rows or columns, the seed's with its constants. Undefined where none has moved. */
function lineOrigins(
  axis: Axis,
  seed: Worksheet,
  shown: Worksheet,
  counts: (cell: Cell) => boolean,
): Line[] | undefined {
  if (differsInOneLine(axis, seed, shown)) return undefined;
  const printsOf = ({ cells, used }: Worksheet): string[] => {
    const prints = new Array<string>((axis === 'row' ? used.bottom : used.right) + 1).fill('');
    for (const cell of cells.filter(counts))
      prints[cell[axis]] += `${cell[axis === 'row' ? 'column' : 'row']} ${cell.attributes.value ?? '='}\0`;
    return prints;
  };
  const [before, after] = [printsOf(seed), printsOf(shown)];
  const others = (prints: string[], twin: string[], mark: string): string[] =>
    prints.map((print, index) => (print === twin[index] || print === '' ? mark : print));
  const found = originsOf(others(before, after, 'seed'), others(after, before, 'shown'));
  if (found.every((origin) => origin === undefined)) return undefined;
  const taken = new Set(found);
  let shift = 0;
  return found.map((origin, index) => {
    if (origin !== undefined) shift = origin - index;
    if (origin !== undefined) return origin;
    if (after[index] === before[index + shift]) return index + shift;
    // A line that was edited as well moved with the one before it, unless that place is another's.
    const isEdited =
      index + shift < before.length && !taken.has(index + shift) && after[index + shift] !== before[index + shift];
    return after[index] === before[index] ? index : isEdited ? index + shift : undefined;
  });
}
