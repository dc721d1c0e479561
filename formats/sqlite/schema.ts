import type { Database } from 'better-sqlite3';
import { UnreadableError } from '../../src/kernel/index.js';
import { malformed } from '../../src/toolkit/read-failures.js';

export type ColumnSchema = { name: string; type: string; default: string | null; generated: boolean };
/** `to` is null when the key refers to the other table's primary key without naming it. */
export type ForeignKey = { from: string; table: string; to: string | null };
export type TableSchema = { sql: string; autoincrement: boolean; columns: ColumnSchema[]; foreign_keys: ForeignKey[] };
/** An index, a view, a trigger, or a virtual table that is not read. */
export type SchemaObject = { type: string; name: string; table: string; sql: string };
export type DatabaseSchema = { tables: Record<string, TableSchema>; objects: SchemaObject[] };

/** A row of `PRAGMA table_xinfo`. */
export type ColumnInfo = { name: string; type: string; dflt_value: string | null; pk: bigint; hidden: bigint };
export const COLUMN = { ordinary: 0n, hidden: 1n, computed: 2n, stored: 3n };

const OBJECTS = `SELECT type, name, tbl_name AS "table", sql FROM sqlite_master
  WHERE sql IS NOT NULL AND (name NOT LIKE 'sqlite!_%' ESCAPE '!' OR name = 'sqlite_sequence') ORDER BY name, type`;
const MAX_OBJECTS = 2000;
const QUOTED_OR_COMMENT = /'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]?|--[^\n]*|\/\*[^]*?(?:\*\/|$)/g;

export function listObjects(database: Database): SchemaObject[] {
  const objects = database.prepare<[], SchemaObject>(OBJECTS).all();
  if (objects.length > MAX_OBJECTS) {
    throw new UnreadableError('too_many', `its schema holds more than the limit of ${MAX_OBJECTS} objects`);
  }
  if (objects.flatMap(Object.values).some((value) => typeof value !== 'string')) throw damagedSchema();
  return withSoundNames(objects);
}

/** The statement with `?` for each string and quoted name, and without its comments. */
export function keywordsOf(sql: string): string {
  return sql.replace(QUOTED_OR_COMMENT, (found) => (/^[-/]/.test(found) ? ' ' : '?'));
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function columnsOf(database: Database, table: string): ColumnInfo[] {
  const columns = database.pragma(`table_xinfo(${quoted(table)})`) as ColumnInfo[];
  return withSoundNames(columns.filter(({ hidden }) => hidden !== COLUMN.hidden));
}

/** A name that is not UTF-8 can't be put into a query, where some versions of SQLite would take it for a string. */
function withSoundNames<Named extends { name: string }>(all: Named[]): Named[] {
  if (all.some(({ name }) => name.includes('\ufffd'))) throw damagedSchema();
  return all;
}

function damagedSchema(): UnreadableError {
  return malformed('SQLite', 'its schema is damaged');
}

export function tableSchema(database: Database, { name, sql }: SchemaObject): TableSchema {
  const keys = database.pragma(`foreign_key_list(${quoted(name)})`) as ForeignKey[];
  return {
    sql,
    autoincrement: /\bAUTOINCREMENT\b/i.test(keywordsOf(sql)),
    columns: columnsOf(database, name).map((column) => ({
      name: column.name,
      type: column.type,
      default: column.dflt_value,
      generated: column.hidden !== COLUMN.ordinary,
    })),
    foreign_keys: keys.map(({ from, table, to }) => ({ from, table, to })),
  };
}
