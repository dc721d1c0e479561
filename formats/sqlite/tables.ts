import type { Database } from 'better-sqlite3';
import type { Json, JsonObject, Limits, Table } from '../../src/kernel/index.js';
import { setOwn } from '../../src/toolkit/own-keys.js';
import { columnsOf, quoted, type DatabaseSchema } from './schema.js';

type Stored = null | bigint | number | string | Buffer;

export function readTables(database: Database, schema: DatabaseSchema, limits: Limits): Record<string, Table> {
  return Object.fromEntries(Object.keys(schema.tables).map((name) => [name, readTable(database, name, limits)]));
}

function readTable(database: Database, name: string, limits: Limits): Table {
  const info = columnsOf(database, name);
  const columns = info.map((column) => column.name);
  const key = info.filter(({ pk }) => pk > 0n).sort((one, other) => Number(one.pk - other.pk));
  const table: Table = { columns, primary_key: key.map((column) => column.name), rows: [], truncated: false };
  try {
    for (const values of database.prepare<[], Stored[]>(selectAll(name, table)).raw().iterate()) {
      if (table.rows.length >= limits.elements) return { ...table, truncated: true };
      table.rows.push(rowOf(columns, values));
    }
    return table;
  } catch (error) {
    if ((error as { code?: string }).code?.startsWith('SQLITE_ERROR')) return { ...table, rows: [], truncated: true };
    throw error;
  }
}

/** By primary key, or else in the order of insertion. An application's own collation is unknown here. */
function selectAll(name: string, { columns, primary_key }: Table): string {
  const order = primary_key.map((column) => `${quoted(column)} COLLATE BINARY`).join(', ');
  return `SELECT ${columns.map(quoted).join(', ')} FROM ${quoted(name)} NOT INDEXED ${order && `ORDER BY ${order}`}`;
}

function rowOf(columns: string[], values: Stored[]): JsonObject {
  const row: JsonObject = {};
  columns.forEach((column, index) => setOwn(row, column, asJson(values[index] ?? null)));
  return row;
}

function asJson(value: Stored): Json {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : { real: String(value) };
  return Buffer.isBuffer(value) ? { blob: value.toString('hex') } : value;
}
