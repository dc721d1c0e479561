import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import Database from 'better-sqlite3';
import { expect } from 'chai';
import type { DatabaseSchema } from '../../../formats/sqlite/schema.js';
import type { TablesView } from '../../../src/kernel/index.js';
import { testReaderCases, type ReaderCase, type Sample } from '../both-readers.js';
import { databaseOf, singleBytes } from '../make-files.js';

const ENDLESS = 'WITH RECURSIVE c(a) AS (SELECT 1 UNION ALL SELECT a FROM c) SELECT a AS rowid, a FROM c WHERE a < 0';
const sample = (sql: string): Sample => ({ name: 'a.db', bytes: databaseOf(sql) });

/** Expects these rows of each table, and no other table. */
const holds = (source: string | Sample, expected: Record<string, unknown[]>): ReaderCase => ({
  ...(typeof source === 'string' ? sample(source) : source),
  also({ view }: { view: TablesView }) {
    expect(Object.fromEntries(Object.entries(view.tables).map(([name, { rows }]) => [name, rows]))).to.deep.equal(
      expected,
    );
  },
});

/** The files of a database whose application still has it open. */
function whileOpen(suffix: string, sql: string): Sample {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'rea-test-'));
  const file = path.join(folder, 'a.db');
  const database = new Database(file).exec(sql);
  const files = {
    name: 'a.db',
    bytes: fs.readFileSync(file),
    companions: { [suffix]: fs.readFileSync(file + suffix) },
  };
  database.close();
  fs.rmSync(folder, { recursive: true });
  return files;
}

describe('the SQLite reader', () => {
  const doubling = Array.from({ length: 40 }, (_, i) => `c${i + 1} AS (c${i} || c${i})`).join(', ');
  testReaderCases({
    'describes a table': {
      ...sample(`CREATE TABLE "a ""t"(x, y, PRIMARY KEY (y, x)); INSERT INTO "a ""t" VALUES (1, 'b')`),
      view: {
        tables: {
          'a "t': { columns: ['x', 'y'], primary_key: ['y', 'x'], rows: [{ x: 1, y: 'b' }], truncated: false },
        },
      },
    },
    'gives every value a JSON form': holds(
      `CREATE TABLE t(a); INSERT INTO t VALUES (9007199254740993), (1.5), (-0.0), (-9e999), (x'00ff'), (NULL), (CAST(x'61ff' AS TEXT))`,
      { t: [9007199254740993n, 1.5, 0, { real: '-Infinity' }, { blob: '00ff' }, null, 'a\ufffd'].map((a) => ({ a })) },
    ),
    'takes any column name, and keeps the order of storage': holds(
      'CREATE TABLE t(rowid, __proto__); CREATE INDEX i ON t(rowid, __proto__); INSERT INTO t VALUES (2, 0), (1, 0)',
      { t: JSON.parse('[{"rowid": 2, "__proto__": 0}, {"rowid": 1, "__proto__": 0}]') },
    ),
    'reads a table without rowid in the order of its key': holds(
      'CREATE TABLE t(a PRIMARY KEY, b) WITHOUT ROWID; CREATE INDEX i ON t(b); INSERT INTO t VALUES (2, 1), (1, 2)',
      {
        t: [
          { a: 1, b: 2 },
          { a: 2, b: 1 },
        ],
      },
    ),
    'applies the write-ahead log': holds(
      whileOpen('-wal', 'PRAGMA journal_mode = WAL; CREATE TABLE t(a); INSERT INTO t VALUES (1)'),
      { t: [{ a: 1 }] },
    ),
    'rolls an unfinished write back': holds(
      whileOpen(
        '-journal',
        `CREATE TABLE t(a); INSERT INTO t VALUES (1); PRAGMA cache_size = 1;
         BEGIN; UPDATE t SET a = 2; CREATE TABLE u AS SELECT zeroblob(200000)`,
      ),
      { t: [{ a: 1 }] },
    ),
    'reads full-text and R-tree tables without their indexes': holds(
      `CREATE VIRTUAL TABLE f USING fts5(a); CREATE VIRTUAL TABLE g USING fts4(a); CREATE VIRTUAL TABLE r USING rtree(id, x, y);
       INSERT INTO f VALUES ('one'); INSERT INTO r VALUES (1, 2, 3)`,
      { f: [{ a: 'one' }], g: [], r: [{ id: 1, x: 2, y: 3 }] },
    ),
    'computes cheap generated columns': holds(
      'CREATE TABLE t(a, b AS (round(a * 2)), c AS (a + 1) STORED); INSERT INTO t VALUES (2)',
      { t: [{ a: 2, b: 4, c: 3 }] },
    ),
    'leaves out generated columns that could be endless': holds(
      `CREATE TABLE t(a); CREATE TABLE u(c0); INSERT INTO t VALUES (1); INSERT INTO u VALUES (1); PRAGMA writable_schema = ON;
       UPDATE sqlite_master SET sql = 'CREATE TABLE t(a, b AS /**/ ("zeroblob"(900000000)))' WHERE name = 't';
       UPDATE sqlite_master SET sql = 'CREATE TABLE u(c0, ${doubling})' WHERE name = 'u'`,
      { t: [{ a: 1 }], u: [{ c0: 1 }] },
    ),
    'never runs a view, nor lets a full-text table run one': {
      ...sample(`CREATE VIEW v AS ${ENDLESS}; CREATE VIRTUAL TABLE f USING fts5(a, content=v)`),
      also({ view, schema }: { view: TablesView; schema: DatabaseSchema }) {
        expect(view.tables).to.not.have.any.keys('f', 'v');
        expect(schema.objects.map(({ name }) => name)).to.deep.equal(['f', 'v']);
      },
    },
    'fails a table with an unknown collation alone': {
      ...sample(`CREATE TABLE t(a PRIMARY KEY) WITHOUT ROWID; CREATE TABLE u(a); PRAGMA writable_schema = ON;
        UPDATE sqlite_master SET sql = replace(sql, 'PRIMARY', 'COLLATE own PRIMARY')`),
      also: ({ view: { tables } }: { view: TablesView }) =>
        expect([tables.t?.truncated, tables.u?.truncated]).to.deep.equal([true, false]),
    },
    'reports the schema': {
      ...sample(`CREATE TABLE t(id INTEGER PRIMARY KEY AUTOINCREMENT, p DEFAULT 5 REFERENCES u(a));
        CREATE TABLE u(a DEFAULT 'AUTOINCREMENT', b AS (a)); CREATE INDEX i ON u(a)`),
      also({ schema: { tables, objects } }: { schema: DatabaseSchema }) {
        expect([tables.t?.autoincrement, tables.u?.autoincrement]).to.deep.equal([true, false]);
        expect(tables.t?.foreign_keys).to.deep.equal([{ from: 'p', table: 'u', to: 'a' }]);
        expect(tables.t?.columns[1]).to.deep.equal({ name: 'p', type: '', default: '5', generated: false });
        expect(tables.u?.columns[1]?.generated).to.equal(true);
        expect(objects).to.deep.equal([{ type: 'index', name: 'i', table: 'u', sql: 'CREATE INDEX i ON u(a)' }]);
      },
    },
    'is truncated past the limit on rows': {
      ...sample('CREATE TABLE t(a); INSERT INTO t VALUES (1), (2)'),
      limits: { elements: 1 },
      view: { tables: { t: { columns: ['a'], primary_key: [], rows: [{ a: 1 }], truncated: true } } },
    },
    'names the limit when a default swells the rows': {
      ...sample(`CREATE TABLE t(a); INSERT INTO t VALUES (1), (2); ALTER TABLE t ADD b DEFAULT '${'x'.repeat(100)}'`),
      limits: { archive_bytes: 150 },
      fails: ['too_large', 'limit archive_bytes (150)'],
    },
    'refuses a database cut short': {
      name: 'a.db',
      bytes: databaseOf('CREATE TABLE t AS SELECT zeroblob(20000)').subarray(0, 9000),
      fails: ['malformed', 'malformed'],
    },
    'refuses a name that is not UTF-8': {
      name: 'a.db',
      bytes: singleBytes(databaseOf('CREATE TABLE t(price)').toString('latin1').replace('price', 'pr\xffce')),
      fails: ['malformed', 'schema is damaged'],
    },
    'refuses a header alone': { name: 'a.db', bytes: 'SQLite format 3\0', fails: ['malformed'] },
  });
});
