// {"kind": "row_count", "file": "helpdesk.db", "table": "tickets", "where": {"status": "open"}, "equals": 4}
import type { CheckKind } from '../../src/kernel/index.js';
import {
  countFields,
  countProblem,
  countVerdict,
  explainCount,
  type CountComparison,
} from '../../src/toolkit/meaning/checks/counts.js';
import { rawCheckProblem } from '../../src/toolkit/meaning/checks/problems.js';
import { checkedTables, matchingRows, rowFields, tableOf, whichRows, type RowCheck } from './shared/rows.js';

export const rowCount: CheckKind<RowCheck & CountComparison> = {
  name: 'row_count',
  fields(zod) {
    const { table, where } = rowFields(zod);
    return { table, where: where.optional(), ...countFields(zod) };
  },
  problem: (check) => countProblem(check) ?? rawCheckProblem(check),
  explain: (check) => `the rows ${whichRows(check)} number ${explainCount(check)}`,
  async evaluate(check, { attempt }) {
    const { verdict, reading } = await checkedTables(check, attempt);
    if (verdict) return verdict;
    const table = tableOf(reading?.view, check);
    return countVerdict(check, matchingRows(table, check).length, `the rows ${whichRows(check)}`, !!table?.truncated);
  },
};
