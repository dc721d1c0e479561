// {"kind": "row_present", "file": "helpdesk.db", "table": "tickets", "where": {"title": "Printer jam"}}
import type { CheckKind, JsonObject, Table } from '../../src/kernel/index.js';
import { rawCheckProblem } from '../../src/toolkit/meaning/checks/problems.js';
import { jsonEqual, ownValue, preview, previewList } from '../../src/toolkit/tree/json-values.js';
import { failed, passed, undecided } from '../../src/toolkit/meaning/verdicts.js';
import { checkedTables, matchingRows, rowFields, tableOf, whichRows, type RowCheck } from './shared/rows.js';

export const rowPresent: CheckKind<RowCheck> = {
  name: 'row_present',
  fields: rowFields,
  problem: rawCheckProblem,
  explain: (check) => `there is a row ${whichRows(check)}`,
  async evaluate(check, { attempt }) {
    const { verdict, reading } = await checkedTables(check, attempt);
    if (verdict) return verdict;
    const wanted = `wanted a row ${whichRows(check)}`;
    if (!reading) return failed(`${wanted}, but the file does not exist`);
    const table = tableOf(reading.view, check);
    if (!table)
      return failed(`${wanted}, but its tables are ${previewList(Object.keys(reading.view.tables)) || 'none'}`);
    if (matchingRows(table, check).length > 0) return passed(`there is a row ${whichRows(check)}`);
    if (table.truncated) return undecided(`${wanted}, but the table's view is truncated`);
    return failed(`${wanted}, found none${nearMiss(table, check.where ?? {})}`);
  },
};

function nearMiss({ columns, rows }: Table, where: JsonObject): string {
  const wanted = Object.entries(where);
  const unknown = wanted.find(([column]) => !columns.includes(column));
  if (unknown) return ` (it has no column ${preview(unknown[0])})`;
  let [nearest, most] = ['', 0];
  for (const row of rows) {
    const agreeing = wanted.filter(([column, value]) => jsonEqual(ownValue(row, column), value)).length;
    if (agreeing > most) [nearest, most] = [` (the nearest is ${preview(row)})`, agreeing];
  }
  return nearest;
}
