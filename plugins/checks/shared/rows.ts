import type { z } from 'zod';
import type { Check, Documents, Json, JsonObject, Table, TablesView, Zod } from '../../../src/kernel/index.js';
import { checkedView, type CheckedView } from '../../../src/toolkit/meaning/checks/checked-view.js';
import { jsonEqual, ownValue, preview } from '../../../src/toolkit/tree/json-values.js';
import { undecided } from '../../../src/toolkit/meaning/verdicts.js';

export interface RowCheck extends Check {
  table: string;
  where?: JsonObject;
}

export function rowFields(zod: Zod): { table: z.ZodType; where: z.ZodType } {
  return { table: zod.string().min(1), where: zod.record(zod.string(), zod.unknown()) };
}

/** What a database declares but its view leaves out, since computing it might never end, is not known to be absent. */
export async function checkedTables(check: RowCheck, documents: Documents): Promise<CheckedView<'tables'>> {
  const checked = await checkedView(check, documents, 'tables');
  const { view, schema } = checked.reading ?? {};
  const table = tableOf(view, check);
  const declared = table
    ? ownValue(ownValue(ownValue(schema, 'tables'), check.table), 'columns')
    : ownValue(schema, 'objects');
  const missing = table
    ? Object.keys(check.where ?? {}).filter((name) => !table.columns.includes(name))
    : [check.table];
  const unread = missing.find((name) => ((declared ?? []) as Json[]).some((one) => ownValue(one, 'name') === name));
  if (unread === undefined) return checked;
  const cause = 'is computed by SQL with no limit on its work, which rea never runs';
  return { verdict: undecided(`${preview(unread)} in ${check.file} ${cause}`) };
}

/** A table that the database lacks has no rows, like an absent file. */
export function tableOf(view: TablesView | undefined, { table }: RowCheck): Table | undefined {
  return ownValue(view?.tables, table) as Table | undefined;
}

export function matchingRows(table: Table | undefined, { where = {} }: RowCheck): JsonObject[] {
  const wanted = Object.entries(where);
  return (table?.rows ?? []).filter((row) =>
    wanted.every(([column, value]) => jsonEqual(ownValue(row, column), value)),
  );
}

/** Such as `of "tickets" in app.db with status "open"`. */
export function whichRows({ file, table, where = {} }: RowCheck): string {
  const conditions = Object.entries(where).map(([column, value]) => `${column} ${preview(value)}`);
  return `of ${preview(table)} in ${file}${conditions.length ? ` with ${conditions.join(', ')}` : ''}`;
}
