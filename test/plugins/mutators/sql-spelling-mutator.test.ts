import Database from 'better-sqlite3';
import { expect } from 'chai';
import { sqlSpellingMutator } from '../../../plugins/mutators/sql-spelling-mutator.js';
import type { Specimen } from '../../../src/kernel/index.js';
import { databaseOf } from '../../formats/make-files.js';

const mutantsOf = (bytes: Buffer) => [...sqlSpellingMutator.mutate({ edited: true, bytes } as Specimen)];

describe('plugins/mutators/sql-spelling-mutator', () => {
  it('spells out a default, and keeps the rows', () => {
    const [mutant] = mutantsOf(databaseOf('CREATE TABLE bins (id INTEGER PRIMARY KEY); INSERT INTO bins VALUES (4)'));
    const database = new Database(mutant!.bytes);
    expect(database.prepare('SELECT sql, id FROM sqlite_master, bins').all()).to.deep.equal([
      { sql: 'CREATE TABLE bins (id INTEGER COLLATE BINARY PRIMARY KEY)', id: 4 },
    ]);
  });

  it('leaves other files, and a damaged database', () => {
    expect([
      ...mutantsOf(Buffer.from('eggs\n')),
      ...mutantsOf(Buffer.from('SQLite format 3\0'.padEnd(600, 'x'))),
    ]).to.deep.equal([]);
  });
});
