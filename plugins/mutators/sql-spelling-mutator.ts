// The table is as it should be, and its definition spells out a default: `id INTEGER COLLATE BINARY PRIMARY KEY`.
import type Sqlite from 'better-sqlite3';
import type { Mutator } from '../../src/kernel/index.js';
import { lazyLibrary } from '../../src/toolkit/libraries.js';

const sqlite = lazyLibrary<typeof Sqlite>('better-sqlite3');

const SIGNATURE = 'SQLite format 3\0';
/** Two bytes of the header ask for a write-ahead log, which a database in memory can't have. */
const JOURNAL_MODE = { from: 18, to: 20, plain: 1 };
const FIRST_COLUMN = /^CREATE TABLE [^(]+\(\s*(?:"[^"]+"|\w+)\s+(?:INTEGER|TEXT)(?=[\s,)])/i;

export const sqlSpellingMutator: Mutator = {
  name: 'sql-spelling',
  title: 'The same tables in other SQL',
  expect: 'accept',
  *mutate({ edited, bytes }) {
    if (!edited || bytes?.toString('latin1', 0, SIGNATURE.length) !== SIGNATURE) return;
    const respelled = withDefaultsSpelled(bytes);
    if (respelled) yield { what: 'its tables name the default collation', patches: [], bytes: respelled };
  },
};

function withDefaultsSpelled(bytes: Buffer): Buffer | undefined {
  const Database = sqlite();
  const database = new Database(Buffer.from(bytes).fill(JOURNAL_MODE.plain, JOURNAL_MODE.from, JOURNAL_MODE.to));
  try {
    database.unsafeMode().pragma('writable_schema = ON');
    const definitions = database
      .prepare<[], string>("SELECT sql FROM sqlite_master WHERE type = 'table'")
      .pluck()
      .all();
    const plain = definitions.filter((sql) => FIRST_COLUMN.test(sql));
    const update = database.prepare('UPDATE sqlite_master SET sql = ? WHERE sql = ?');
    for (const sql of plain) update.run(sql.replace(FIRST_COLUMN, '$& COLLATE BINARY'), sql);
    return plain.length > 0 ? database.serialize() : undefined;
  } catch (error) {
    if (error instanceof Database.SqliteError) return undefined;
    throw error;
  } finally {
    database.close();
  }
}
