// The ticket with id 7 goes from "open" to "closed": one row changed, found by its primary key.
import type { DiffRule, Json, JsonObject, Table, TableChanges } from '../../../src/kernel/index.js';
import { matchOccurrences } from '../../../src/toolkit/meaning/comparison/sequences.js';
import { jsonEqual, ownValue } from '../../../src/toolkit/tree/json-values.js';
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
  const [before, after] = withoutEqualRows(seed?.rows ?? [], end?.rows ?? []);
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

/** How far apart two equal rows are looked for, where the tables fall out of step. */
const LOOK_AHEAD = 4;

/** Both tables come in key order, so most equal rows are set aside without their keys being spelt. */
function withoutEqualRows(before: JsonObject[], after: JsonObject[]): [JsonObject[], JsonObject[]] {
  const left: [JsonObject[], JsonObject[]] = [[], []];
  const isAhead = (row: JsonObject, rows: JsonObject[], from: number): boolean =>
    rows.slice(from + 1, from + 1 + LOOK_AHEAD).some((other) => jsonEqual(row, other));
  let [x, y] = [0, 0];
  while (x < before.length && y < after.length) {
    const [ours, theirs] = [before[x]!, after[y]!];
    if (jsonEqual(ours, theirs)) [x, y] = [x + 1, y + 1];
    else if (isAhead(ours, after, y)) left[1].push(after[y++]!);
    else if (isAhead(theirs, before, x)) left[0].push(before[x++]!);
    else {
      left[0].push(before[x++]!);
      left[1].push(after[y++]!);
    }
  }
  return [left[0].concat(before.slice(x)), left[1].concat(after.slice(y))];
}

function spell(value: Json = null): string {
  return typeof value === 'bigint' ? String(value) : JSON.stringify(value);
}
