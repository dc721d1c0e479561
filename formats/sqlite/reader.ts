import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type Database from 'better-sqlite3';
import type { FormatReader, Reading, ReadRequest } from '../../src/kernel/index.js';
import { startsWithBytes } from '../../src/toolkit/text/encodings.js';
import { lazyLibrary } from '../../src/toolkit/libraries.js';
import { malformed, refuseInside } from '../../src/toolkit/read-failures.js';
import { listObjects, tableSchema, type DatabaseSchema } from './schema.js';
import { TableReader } from './tables.js';

const sqlite = lazyLibrary<typeof Database>('better-sqlite3');
const SIGNATURE = Buffer.from('SQLite format 3\0');

export const sqliteReader: FormatReader = {
  name: 'sqlite',
  companions: ['-wal', '-journal'],
  accepts: (_name, bytes) => startsWithBytes(bytes, SIGNATURE),
  read(request) {
    refuseInside(request.within, ['zip'], 'a database');
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'rea-sqlite-'));
    try {
      return readDatabase(writeCopy(folder, request), request);
    } catch (error) {
      throw error instanceof sqlite().SqliteError ? malformed('SQLite', error.message) : error;
    } finally {
      fs.rmSync(folder, { recursive: true, force: true });
    }
  },
};

/** Opening a database applies its log and then deletes it, so only a copy is ever opened. */
function writeCopy(folder: string, { bytes, companions }: ReadRequest): string {
  const copy = path.join(folder, 'copy');
  fs.writeFileSync(copy, bytes);
  for (const [suffix, companion] of Object.entries(companions)) fs.writeFileSync(copy + suffix, companion);
  return copy;
}

function readDatabase(file: string, request: ReadRequest): Reading {
  const database = new (sqlite())(file).defaultSafeIntegers(true);
  try {
    database.pragma('synchronous = OFF');
    const reader = new TableReader(database, request);
    const { tables, others } = reader.choose(listObjects(database));
    const schema: DatabaseSchema = {
      tables: Object.fromEntries(tables.map((table) => [table.name, tableSchema(database, table)])),
      objects: others,
    };
    const view = { tables: Object.fromEntries(tables.map((table) => [table.name, reader.read(table)])) };
    return { format: 'sqlite', shape: 'tables', view, schema };
  } finally {
    database.close();
  }
}
