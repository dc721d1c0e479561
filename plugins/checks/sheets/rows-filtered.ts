// {"kind": "rows_filtered", "file": "stock.xlsx", "sheet": "Stock", "range": "A2:G41", "by": ["C"]}
import { columnName } from '../../../src/toolkit/sheets/addresses.js';
import { criteriaIn, type Criterion } from '../../../src/toolkit/sheets/criteria.js';
import { lineAt } from '../../../src/toolkit/sheets/looks.js';
import type { Worksheet } from '../../../src/toolkit/sheets/workbook.js';
import { areasIn, rangeProblem, sayRange, sheetKind, type Scene, type SheetCheck } from './shared/sheet-kind.js';

export interface RowsFiltered extends SheetCheck {
  /** The table, without its headings. */
  range: string;
  /** The columns that the filter tests. */
  by: string[];
  /** The rows may be hidden without a filter. */
  by_hand?: boolean;
}

/** A filter is the rows that it shows, however its tests are written. */
export const rowsFiltered = sheetKind<RowsFiltered>({
  name: 'rows_filtered',
  fields: (zod) => ({
    range: zod.string(),
    by: zod.array(zod.string().regex(/^[A-Z]{1,3}$/)).min(1),
    by_hand: zod.boolean().optional(),
  }),
  problem: (check) => (check.range.includes(' ') ? 'its range must be one rectangle' : rangeProblem(check)),
  wants: (check) =>
    `a filter on column ${check.by.join(' and ')} shows the rows of ${sayRange(check)} that the demonstration's does`,
  miss(check, scene) {
    const { sheet, shown } = scene;
    const { top, bottom } = areasIn(check)[0]!;
    const rows = Array.from({ length: bottom - top + 1 }, (_, down) => top + down);
    const criteria = criteriaOn(sheet);
    if (criteria.length === 0 && !check.by_hand) return 'nothing is filtered';
    const wrong = rows.find((row) => isShown(sheet, row) !== isShown(shown, row));
    if (wrong !== undefined) return `row ${wrong + 1} is ${isShown(sheet, wrong) ? 'shown' : 'hidden'}`;
    if (criteria.length === 0) return undefined;
    const columns = [...new Set(criteria.map(({ column }) => columnName(column)))];
    if (!columns.some((column) => check.by.includes(column))) return `the filter is on column ${columns.join(' and ')}`;
    // Where rea misreads the demonstration's own tests, it can't hold the attempt to its reading.
    return explains(criteria, rows, sheet, scene) || !explains(criteriaOn(shown), rows, shown, scene)
      ? undefined
      : "the filter's tests would show other rows than those that show";
  },
});

function criteriaOn(sheet: Worksheet): Criterion[] {
  return sheet.members('filter').flatMap(({ attributes }) => criteriaIn(attributes.criteria ?? ''));
}

function isShown(sheet: Worksheet, row: number): boolean {
  return !lineAt(sheet, 'row', { row, column: 0 }).hidden;
}

/** The view doesn't say whether tests are joined by "and" or "or", so any reading will do. */
function explains(criteria: Criterion[], rows: number[], sheet: Worksheet, { shown }: Scene): boolean {
  if (criteria.some(({ admits }) => !admits)) return true;
  const columns = [...new Set(criteria.map(({ column }) => column))];
  const verdicts = rows.map((row) =>
    columns.map((column) => {
      const own = sheet.at({ row, column })?.attributes ?? {};
      const cell = own.formula ? { ...shown.at({ row, column })?.attributes, ...own } : own;
      return criteria.filter((one) => one.column === column).map(({ admits }) => admits!(cell));
    }),
  );
  const join = (flags: boolean[], isAll: boolean): boolean => (isAll ? !flags.includes(false) : flags.includes(true));
  const readings = Array.from({ length: 2 << Math.min(columns.length, 4) }, (_, bits) => bits);
  return readings.some((bits) =>
    verdicts.every((byColumn, index) => {
      const joined = byColumn.map((flags, place) => join(flags, (bits & (2 << place)) !== 0));
      return join(joined, (bits & 1) === 0) === isShown(sheet, rows[index]!);
    }),
  );
}
