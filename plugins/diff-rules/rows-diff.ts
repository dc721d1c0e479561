// The ticket with id 7 goes from "open" to "closed": one row changed, found by its primary key.
import type { DiffRule, Json, JsonObject, Table, TableChanges } from '../../src/kernel/index.js';
import { matchOccurrences } from '../../src/toolkit/comparison/sequences.js';
import { jsonEqual, ownValue } from '../../src/toolkit/json-values.js';
import { keysOf } from './shared/key-step.js';

export const rowsDiff: DiffRule<'tables'> = {
  name: 'rows',
  shape: 'tables',
  compare(seed, end) {
    const tables = [...keysOf(seed?.tables, end?.tables)].map((name) => {
      const [before, after] = [seed, end].map((view) => ownValue(view?.tables, name) as Table | undefined);
      return compareTable(name, before, after);
    });
    return { kind: 'rows', tables: tables.filter(isChanged) };
  },
};

function isChanged({ added, removed, changed, row_count }: TableChanges): boolean {
  return added.length + removed.length + changed.length > 0 || row_count.before !== row_count.after;
}

function compareTable(table: string, seed: Table | undefined, end: Table | undefined): TableChanges {
  const { primary_key, columns } = (end ?? seed)!;
  const [before, after] = withoutEqualEnds(seed?.rows ?? [], end?.rows ?? []);
  // With no primary key, a row is all that it holds.
  const key = primary_key.length > 0 ? primary_key : columns;
  const keyOf = (row: JsonObject): string => key.map((column) => spell(ownValue(row, column))).join();
  const matches = matchOccurrences(before.map(keyOf), after.map(keyOf));
  const [kept, taken] = [new Set(matches.map(([x]) => x)), new Set(matches.map(([, y]) => y))];
  return {
    table,
    primary_key,
    added: after.filter((_, position) => !taken.has(position)),
    removed: before.filter((_, position) => !kept.has(position)),
    changed: matches.flatMap(([x, y]) =>
      jsonEqual(before[x], after[y]) ? [] : [{ before: before[x]!, after: after[y]! }],
    ),
    row_count: { before: seed?.rows.length ?? null, after: end?.rows.length ?? null },
  };
}

function withoutEqualEnds(before: JsonObject[], after: JsonObject[]): [JsonObject[], JsonObject[]] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && jsonEqual(before[head], after[head])) head++;
  while (head + tail < shorter && jsonEqual(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  return [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
}

function spell(value: Json = null): string {
  return typeof value === 'bigint' ? String(value) : JSON.stringify(value);
}
