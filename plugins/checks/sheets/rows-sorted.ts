// {"kind": "rows_sorted", "file": "stock.xlsx", "sheet": "Stock", "range": "A2:G41", "by": ["E"]}
import { columnIndex } from '../../../src/toolkit/sheets/addresses.js';
import { directLook, LOOK_FIELDS } from '../../../src/toolkit/sheets/looks.js';
import { originsOf, rowPrints } from '../../../src/toolkit/sheets/rows.js';
import { sayValue, storedValue, type Value } from '../../../src/toolkit/sheets/values.js';
import {
  areasIn,
  firstMiss,
  rangeProblem,
  sayRange,
  sheetKind,
  type Scene,
  type SheetCheck,
} from './shared/sheet-kind.js';

export interface RowsSorted extends SheetCheck {
  range: string;
  /** The columns whose values run as in the demonstration. Rows that tie in them all may stand in any order. */
  by: string[];
  /** The fields of the cells' formats that other checks judge. */
  reformatted?: string[];
}

export const rowsSorted = sheetKind<RowsSorted>({
  name: 'rows_sorted',
  fields: (zod) => ({
    range: zod.string(),
    by: zod.array(zod.string().regex(/^[A-Z]{1,3}$/)).min(1),
    reformatted: zod.array(zod.string()).optional(),
  }),
  problem: (check) => (check.range.includes(' ') ? 'its range must be one rectangle' : rangeProblem(check)),
  wants: (check) =>
    `the rows of ${sayRange(check)} are whole, and sorted by column ${check.by.join(', then ')} as in the demonstration`,
  miss(check, scene) {
    const { sheet, shown } = scene;
    const area = areasIn(check)[0]!;
    const origins = originsOf(rowPrints(shown, area), rowPrints(sheet, area));
    const keyAt = (row: number, column: string): Value =>
      storedValue(shown.at({ row, column: columnIndex(column) })?.attributes);
    return firstMiss(origins.entries(), ([down, origin]) => {
      const row = area.top + down;
      if (origin === undefined) return `row ${row + 1} is none of the table's rows`;
      const key = (of: number, column: string): string => sayValue(keyAt(of, column)).toLowerCase();
      const column = check.by.find((one) => key(area.top + origin, one) !== key(row, one));
      if (column === undefined) return otherFormat(row, area.top + origin, check, scene);
      return `${column}${row + 1} is ${sayValue(keyAt(area.top + origin, column))}, not ${sayValue(keyAt(row, column))}`;
    });
  },
});

/** Formats may travel with their rows or stay in place. */
function otherFormat(
  row: number,
  shownRow: number,
  check: RowsSorted,
  { sheet, seed, shown }: Scene,
): string | undefined {
  const { left, right } = areasIn(check)[0]!;
  for (let column = left; column <= right; column++) {
    const look = directLook(sheet, { row, column });
    const known = [
      directLook(shown, { row: shownRow, column }),
      directLook(shown, { row, column }),
      directLook(seed, { row, column }),
    ];
    const field = LOOK_FIELDS.find(
      (one) => known.every((model) => model[one] !== look[one]) && !check.reformatted?.includes(one),
    );
    if (field) return `${sheet.say({ row, column })} has ${field} ${look[field] ?? 'not set'}`;
  }
  return undefined;
}
