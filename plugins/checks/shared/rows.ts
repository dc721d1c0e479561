import type { z } from 'zod';
import type { Check, JsonObject, Table, TablesView, Zod } from '../../../src/kernel/index.js';
import { jsonEqual, ownValue, preview } from '../../../src/toolkit/json-values.js';

export interface RowCheck extends Check {
  table: string;
  where?: JsonObject;
}

export function rowFields(zod: Zod): { table: z.ZodType; where: z.ZodType } {
  return { table: zod.string().min(1), where: zod.record(zod.string(), zod.unknown()) };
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
