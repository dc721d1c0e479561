import type { Database } from 'better-sqlite3';
import { UnreadableError, type Json, type JsonObject, type ReadRequest, type Table } from '../../src/kernel/index.js';
import { setOwn } from '../../src/toolkit/own-keys.js';
import { pastLimit } from '../../src/toolkit/read-failures.js';
import { computesCheaply, hasKnownModule, isVirtual } from './safety.js';
import { COLUMN, columnsOf, keywordsOf, quoted, type SchemaObject } from './schema.js';

type Stored = null | bigint | number | string | Buffer;

/** The tables in which a full-text or R-tree table keeps its rows and its index. */
const SHADOW_SUFFIXES = 'config content data docsize idx node parent rowid segdir segments stat'.split(' ');

/** Chooses a database's tables and reads their rows. It changes the database, which must be a copy. */
export class TableReader {
  private bytesLeft: number;
  private readonly mostCopies: number;

  constructor(
    private readonly database: Database,
    private readonly request: ReadRequest,
  ) {
    const { bytes, companions, limits } = request;
    this.bytesLeft = limits.archive_bytes;
    this.mostCopies =
      limits.file_bytes / Object.values(companions).reduce((sum, one) => sum + one.length, bytes.length);
  }

  /** The tables to read, and the objects that are only listed. */
  choose(objects: SchemaObject[]): { tables: SchemaObject[]; others: SchemaObject[] } {
    const tables = objects.filter(({ type }) => type === 'table');
    const virtual = tables.filter(({ sql }) => isVirtual(sql));
    const opened = virtual.length > 0 ? this.openable(virtual, objects) : [];
    const shadows = new Set(opened.flatMap(shadowNames));
    const unopened = new Set(virtual.filter((table) => !opened.includes(table)));
    return {
      tables: tables.filter((table) => !unopened.has(table) && !shadows.has(table.name)),
      others: objects.filter((one) => one.type !== 'table' || unopened.has(one)),
    };
  }

  read(table: SchemaObject): Table {
    const computes = computesCheaply(table.sql, this.mostCopies);
    const info = columnsOf(this.database, table.name).filter(({ hidden }) => computes || hidden !== COLUMN.computed);
    const columns = info.map(({ name }) => name);
    const key = info.filter(({ pk }) => pk > 0n).sort((one, other) => Number(one.pk - other.pk));
    const described = { columns, primary_key: key.map(({ name }) => name) };
    try {
      return { ...described, ...this.rows(columns, this.selectAll(table, columns)) };
    } catch (error) {
      if (!isStatementError(error)) throw error;
      return { ...described, rows: [], truncated: true };
    }
  }

  /** A full-text table may take its content from any table or view, so the views go first. */
  private openable(virtual: SchemaObject[], objects: SchemaObject[]): SchemaObject[] {
    if (!objects.every(({ type, sql }) => type !== 'table' || computesCheaply(sql, this.mostCopies))) return [];
    for (const { type, name } of objects) if (type === 'view') this.database.exec(`DROP VIEW ${quoted(name)}`);
    return virtual.filter((table) => hasKnownModule(table.sql) && this.opens(table));
  }

  private opens({ name }: SchemaObject): boolean {
    try {
      this.database.prepare(`SELECT * FROM ${quoted(name)} LIMIT 1`).all();
      return true;
    } catch {
      return false;
    }
  }

  /** In the order of storage, which needs no sorting and is the same in every version of SQLite. */
  private selectAll({ name, sql }: SchemaObject, columns: string[]): string {
    const indexes = /\bWITHOUT\s+ROWID\b/i.test(keywordsOf(sql))
      ? (this.database.pragma(`index_list(${quoted(name)})`) as { name: string; origin: string }[])
      : [];
    const key = indexes.find(({ origin }) => origin === 'pk');
    const order = key ? `INDEXED BY ${quoted(key.name)}` : 'NOT INDEXED';
    return `SELECT ${columns.map(quoted).join(', ')} FROM ${quoted(name)} ${order}`;
  }

  private rows(columns: string[], query: string): Pick<Table, 'rows' | 'truncated'> {
    const rows: JsonObject[] = [];
    for (const values of this.database.prepare<[], Stored[]>(query).raw().iterate()) {
      if (rows.length >= this.request.limits.elements || !this.affords(columns.length + 1)) {
        return { rows, truncated: true };
      }
      const row: JsonObject = {};
      columns.forEach((column, index) => setOwn(row, column, this.asJson(values[index] ?? null)));
      rows.push(row);
    }
    return { rows, truncated: false };
  }

  private affords(values: number): boolean {
    try {
      this.request.spend(values);
      return true;
    } catch (error) {
      if (error instanceof UnreadableError) return false;
      throw error;
    }
  }

  private asJson(value: Stored): Json {
    if (value === null) return null;
    if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : value;
    // Adding zero turns -0 into 0.
    if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : { real: String(value) };
    // A column's default is stored once and read in every row, so a small file can hold a lot.
    this.bytesLeft -= typeof value === 'string' ? Buffer.byteLength(value) : 2 * value.length;
    if (this.bytesLeft < 0) throw pastLimit('archive_bytes', this.request.limits.archive_bytes);
    return typeof value === 'string' ? value : { blob: value.toString('hex') };
  }
}

/** With the option `content=`, a table named NAME_content is the user's own. */
function shadowNames({ name, sql }: SchemaObject): string[] {
  const hasOwnContent = !/content\W*=/i.test(sql);
  return SHADOW_SUFFIXES.filter((suffix) => suffix !== 'content' || hasOwnContent).map((suffix) => `${name}_${suffix}`);
}

/** An unknown collation, say, as opposed to damage in the file. */
function isStatementError(error: unknown): boolean {
  return (error as { code?: string }).code?.startsWith('SQLITE_ERROR') ?? false;
}
