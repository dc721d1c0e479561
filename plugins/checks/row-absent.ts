// {"kind": "row_absent", "file": "hotel.db", "table": "bookings", "where": {"id": 7}}
import type { CheckKind } from '../../src/kernel/index.js';
import { rawCheckProblem } from '../../src/toolkit/meaning/checks/problems.js';
import { preview } from '../../src/toolkit/tree/json-values.js';
import { failed, passed, undecided } from '../../src/toolkit/meaning/verdicts.js';
import { checkedTables, matchingRows, rowFields, tableOf, whichRows, type RowCheck } from './shared/rows.js';

export const rowAbsent: CheckKind<RowCheck> = {
  name: 'row_absent',
  fields: rowFields,
  problem: rawCheckProblem,
  explain: (check) => `there is no row ${whichRows(check)}`,
  async evaluate(check, { attempt }) {
    const { verdict, reading } = await checkedTables(check, attempt);
    if (verdict) return verdict;
    const table = tableOf(reading?.view, check);
    const [row] = matchingRows(table, check);
    if (row) return failed(`wanted no row ${whichRows(check)}, found ${preview(row)}`);
    if (table?.truncated) return undecided(`wanted no row ${whichRows(check)}, but the table's view is truncated`);
    return passed(`there is no row ${whichRows(check)}`);
  },
};
