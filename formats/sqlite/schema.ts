import type { Database } from 'better-sqlite3';

export type ColumnSchema = { name: string; type: string; default: string | null; generated: boolean };
/** `to` is null when the key refers to the other table's primary key without naming it. */
export type ForeignKey = { from: string; table: string; to: string | null };
export type TableSchema = { sql: string; autoincrement: boolean; columns: ColumnSchema[]; foreign_keys: ForeignKey[] };
/** An index, a view or a trigger. */
export type SchemaObject = { type: string; name: string; table: string; sql: string };
export type DatabaseSchema = { tables: Record<string, TableSchema>; objects: SchemaObject[] };

/** A row of `PRAGMA table_xinfo`. */
export type ColumnInfo = { name: string; type: string; dflt_value: string | null; pk: bigint; hidden: bigint };
export const COLUMN = { ordinary: 0n, hidden: 1n, computed: 2n, stored: 3n };

const OBJECTS = `SELECT type, name, tbl_name AS "table", sql FROM sqlite_master
  WHERE sql IS NOT NULL AND (name NOT LIKE 'sqlite!_%' ESCAPE '!' OR name = 'sqlite_sequence') ORDER BY name, type`;
const QUOTED_OR_COMMENT = /'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]?|--[^\n]*|\/\*[^]*?(?:\*\/|$)/g;

export function readSchema(database: Database): DatabaseSchema {
  const all = database.prepare<[], SchemaObject>(OBJECTS).all();
  const tables = all.filter(({ type }) => type === 'table');
  return {
    tables: Object.fromEntries(tables.map(({ name, sql }) => [name, tableSchema(database, name, sql)])),
    objects: all.filter(({ type }) => type !== 'table'),
  };
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** Empty for a virtual table whose module this SQLite lacks. */
export function columnsOf(database: Database, table: string): ColumnInfo[] {
  try {
    const columns = database.pragma(`table_xinfo(${quoted(table)})`) as ColumnInfo[];
    return columns.filter(({ hidden }) => hidden !== COLUMN.hidden);
  } catch {
    return [];
  }
}

function tableSchema(database: Database, name: string, sql: string): TableSchema {
  const keys = database.pragma(`foreign_key_list(${quoted(name)})`) as ForeignKey[];
  return {
    sql,
    autoincrement: /\bAUTOINCREMENT\b/i.test(sql.replace(QUOTED_OR_COMMENT, ' ')),
    columns: columnsOf(database, name).map((column) => ({
      name: column.name,
      type: column.type,
      default: column.dflt_value,
      generated: column.hidden !== COLUMN.ordinary,
    })),
    foreign_keys: keys.map(({ from, table, to }) => ({ from, table, to })),
  };
}
