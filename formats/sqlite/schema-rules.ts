import type { ContentRule, Json, Table } from '../../src/kernel/index.js';
import { isEpochTime, isUuid, looksLikeTime } from '../../src/toolkit/meaning/noise/index.js';
import { isVirtual } from './safety.js';
import type { ColumnSchema, DatabaseSchema, ForeignKey, TableSchema } from './schema.js';
import {
  markupRules,
  rankRules,
  rowsOf,
  tellingColumn,
  undeclaredKey,
  undeclaredReferences,
} from './undeclared-rules.js';

/** Resolving a reference walks every row, which a very large table isn't worth. */
const MAX_ROWS_FOR_REFERENCES = 50_000;

const SAMPLED_ROWS = 100;
const TOUCHED = /updat|modif|^mod$|mtime|last_?(?:save|change|edit|access|open|view)/i;
const MADE = /creat|added|ctime|insert/i;

/**
 * What a database's schema says about its rows: their keys, what it generates, and what refers to what.
 * In an application's own store, no user ever sees a key.
 */
export function schemaRules(tables: Record<string, Table>, schema: DatabaseSchema, isOwnStore = false): ContentRule[] {
  const isSmall = Object.values(tables).reduce((sum, { rows }) => sum + rows.length, 0) <= MAX_ROWS_FOR_REFERENCES;
  const nameable = new Map(Object.entries(tables).filter(([name]) => !/[\]*]/.test(name)));
  return [...nameable].flatMap(([name, table]) => {
    const declared = schema.tables[name];
    if (!declared) return [];
    if (isOwnStore && isSmall && isSearchIndex(name, declared, nameable))
      return [{ rule: 'drop', at: rowsOf(name), reason: 'a search fills it with copies of what other tables hold' }];
    const references = isSmall
      ? declared.foreign_keys.flatMap((key) => referenceRule(name, key, nameable, isOwnStore))
      : [];
    const others = table.columns.filter((column) => !declared.foreign_keys.some(({ from }) => from === column));
    const guessed = (rules: () => ContentRule[]): ContentRule[] => (isSmall ? rules() : []);
    return [
      ...guessed(() => [...rankRules(name, table), ...markupRules(name, table)]),
      ...references,
      ...guessed(() => undeclaredReferences(name, others, nameable, isOwnStore)),
      ...keyRules(rowsOf(name), table, declared),
      ...stampRules(rowsOf(name), table),
      ...guessed(() => undeclaredKey(name, table, isOwnStore)),
    ];
  });
}

function isSearchIndex(name: string, { sql }: TableSchema, tables: Map<string, Table>): boolean {
  if (!isVirtual(sql) || !/\busing\s+fts/i.test(sql) || !/index|search|fts/i.test(name)) return false;
  const textsOf = ({ rows }: Table): Json[] =>
    rows.flatMap((row) => Object.values(row).filter((value) => typeof value === 'string' && value !== ''));
  const elsewhere = new Set([...tables].flatMap(([other, table]) => (other === name ? [] : textsOf(table))));
  return textsOf(tables.get(name)!).every((text) => elsewhere.has(text));
}

function keyRules(
  at: string,
  { primary_key: key }: Table,
  { columns, foreign_keys: foreign }: TableSchema,
): ContentRule[] {
  const isAutomatic = ({ name, type }: ColumnSchema): boolean =>
    key.length === 1 && key[0] === name && /^integer$/i.test(type) && !foreign.some(({ from }) => from === name);
  const isComputed = (column: ColumnSchema): boolean =>
    /\(|^current_/i.test(column.default ?? '') && !column.default?.startsWith("'");
  const filled = columns.filter((column) => isAutomatic(column) || isComputed(column)).map(({ name }) => name);
  const generated = columns.filter((column) => column.generated).map(({ name }) => name);
  const rules: ContentRule[] = [];
  if (key.length) rules.push({ rule: 'identify', at, by: key });
  if (filled.length) rules.push({ rule: 'generated', at, fields: filled, reason: 'the database fills it in' });
  if (generated.length) rules.push({ rule: 'derived', at, fields: generated, reason: 'the database computes it' });
  return rules;
}

/** An application stamps and names its rows in its own code, which only the values show. */
function stampRules(at: string, { columns, rows }: Table): ContentRule[] {
  const sample = rows.slice(-SAMPLED_ROWS);
  const holdsOnly = (test: (value: string) => boolean) => (column: string) => {
    const values = sample.flatMap((row) =>
      typeof row[column] === 'string' || (typeof row[column] === 'number' && row[column] !== 0)
        ? [String(row[column])]
        : [],
    );
    return values.length > 0 && values.every(test);
  };
  const times = columns.filter(holdsOnly((value) => isEpochTime(value) || looksLikeTime(value)));
  const touched = times.filter((column) => TOUCHED.test(column));
  const drawn = [
    ...times.filter((column) => MADE.test(column)),
    ...columns.filter(holdsOnly(isUuid)).filter((column) => /^(?:uu|gu|u)?id$/i.test(column)),
  ];
  const rules: ContentRule[] = [];
  if (touched.length)
    rules.push({ rule: 'derived', at, fields: touched, reason: 'it is when the row was last touched' });
  if (drawn.length) rules.push({ rule: 'generated', at, fields: drawn, reason: 'the application fills it in' });
  return rules;
}

/** An automatic key depends on history, so a reference to one reads as the name of its row. */
function referenceRule(
  name: string,
  { from, table, to }: ForeignKey,
  tables: Map<string, Table>,
  isOwnStore: boolean,
): ContentRule[] {
  const target = tables.get(table);
  const key = to ?? target?.primary_key[0];
  if (!target || key === undefined || !target.rows.every((row) => typeof row[key] === 'number')) return [];
  const label = tellingColumn(target, isOwnStore);
  return label === undefined
    ? []
    : [{ rule: 'refers', at: rowsOf(name), fields: [from], to: rowsOf(table), key, as: [label] }];
}
