// The table tickets gains {"id": 8, "title": "Printer jam", "created": "2026-12-25 06:11:22"}: all but the time is checked.
import type { Check, Json, JsonObject, Suggester, SuggestionContext, TableChanges } from '../../../src/kernel/index.js';
import { jsonEqual, ownValue } from '../../../src/toolkit/tree/json-values.js';

export const rowsSuggester: Suggester = {
  name: 'rows',
  *suggest({ path, difference }, context) {
    if (difference?.kind !== 'rows') return;
    const tables = difference.tables.filter(({ table }) => !table.startsWith('sqlite_'));
    for (const changes of tables) for (const check of tableChecks(path, changes, context)) yield { check };
  },
};

/** Of many rows a few are listed, so that the count and the other tables keep their places. */
const MOST_ROWS = 10;
/** What a default such as hex(randomblob(8)) fills in. */
const RANDOM_TOKEN = /^(?=.*[a-f])(?=.*[0-9])[0-9a-f]{16,}$/i;

function* tableChecks(file: string, changes: TableChanges, context: SuggestionContext): Iterable<Check> {
  const { table, primary_key, added, removed, changed, row_count } = changes;
  const isKey = (column: string): boolean => primary_key.includes(column);
  const columnsOf = (row: JsonObject, wanted: (column: string, value: Json) => boolean): JsonObject =>
    Object.fromEntries(Object.entries(row).filter(([column, value]) => wanted(column, value)));
  const isEntered = (value: Json): boolean => {
    if (typeof value === 'object') return value === null;
    const after = String(value);
    return context.accepts(value) && !RANDOM_TOKEN.test(after) && !context.noiseAt({ trail: [], after });
  };
  const rowCheck = (kind: string, where: JsonObject): Check[] =>
    Object.keys(where).length > 0 ? [{ kind, file, table, where }] : [];

  for (const row of added.slice(0, MOST_ROWS))
    yield* rowCheck(
      'row_present',
      columnsOf(row, (_, value) => isEntered(value)),
    );
  for (const { before, after } of changed.slice(0, MOST_ROWS)) {
    const edited = columnsOf(after, (column, value) => !jsonEqual(ownValue(before, column), value) && isEntered(value));
    if (Object.keys(edited).length > 0) yield* rowCheck('row_present', { ...columnsOf(after, isKey), ...edited });
  }
  for (const row of removed.slice(0, MOST_ROWS))
    yield* rowCheck(
      'row_absent',
      columnsOf(row, (column, value) => (primary_key.length ? isKey(column) : isEntered(value))),
    );
  if (added.length + removed.length > 0 && row_count.after !== null)
    yield { kind: 'row_count', file, table, equals: row_count.after };
}
