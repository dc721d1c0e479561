import { expect } from 'chai';
import { HomeDocuments } from '../../../src/grade/documents/home-documents.js';
import { memoryHome } from '../../../src/grade/documents/memory-home.js';
import type { Content } from '../../../src/kernel/index.js';
import { compareTrees } from '../../../src/toolkit/meaning/comparison/compare-trees.js';
import { environment } from '../../helpers/workbench.js';
import { databaseOf } from '../make-files.js';

const table = (columns: string) => `CREATE TABLE t(${columns})`;
const beside = (statement: string) => `${table('a INT, b TEXT')}; ${statement}`;
const view = (query: string) => beside(`CREATE VIEW v AS ${query}`);
const trigger = (head: string, value = 'new.a') =>
  beside(`CREATE TRIGGER g ${head} BEGIN UPDATE t SET b = ${value}; END`);

const SAME: Record<string, string[]> = {
  'a check': [
    'a INT CHECK(a >= 0)',
    'a INT, CONSTRAINT "c" CHECK (0<=[a])',
    'a int check(not (a < 0))',
    'a INT CHECK((a > -1))',
  ].map(table),
  'a range': ['a INT CHECK(a BETWEEN 1 AND 5)', 'a INT CHECK(a <= 5) CHECK(a > 0)'].map(table),
  'a list': ["b CHECK(b IN ('x','y'))", "b check (b in ('y', 'x')) -- why\n"].map(table),
  'NULL spelled out': ['a INT', 'a INT NULL'].map(table),
  'an index': ['CREATE INDEX i ON t(a)', 'create index if not exists "i" on "t" ("a" ASC)'].map(beside),
  'a view': ['SELECT b FROM t WHERE a > 2', 'select x.b from t as x where (x.a >= 3)'].map(view),
  'a trigger': ['AFTER INSERT ON t', 'after insert on "t" for each row'].map((head) => trigger(head)),
};
const DIFFERENT: Record<string, string[]> = {
  checks: [
    'a INT',
    'a INT CHECK(a >= 0)',
    'a INT CHECK(a > 0)',
    'a INT CHECK(a >= 0 OR a IS NULL)',
    'a INT CHECK(a <= 0)',
  ].map(table),
  'bounds of reals': ['a REAL CHECK(a > 2)', 'a REAL CHECK(a >= 3)'].map(table),
  "a string's case": ["b CHECK(b = 'x')", "b CHECK(b = 'X')"].map(table),
  'the column of a constraint': [
    'a NOT NULL, b',
    'a, b NOT NULL',
    'a UNIQUE, b',
    'a, b UNIQUE',
    'a, b, UNIQUE(a, b)',
  ].map(table),
  keys: ['a INTEGER PRIMARY KEY', 'a INTEGER PRIMARY KEY AUTOINCREMENT'].map(table),
  references: ['', '(b)', ' ON DELETE CASCADE', ' ON UPDATE CASCADE'].map((rest) =>
    table(`a PRIMARY KEY, b, c REFERENCES t${rest}`),
  ),
  indexes: ['(a)', '(b)', '(a DESC)', '(a, b)', '(b, a)', '(a) WHERE a > 1'].map((rest) =>
    beside(`CREATE INDEX i ON t${rest}`),
  ),
  views: ['SELECT b FROM t', 'SELECT a FROM t', 'SELECT b FROM t ORDER BY a', 'SELECT b FROM t WHERE a > 2'].map(view),
  triggers: [
    trigger('AFTER INSERT ON t'),
    trigger('INSERT ON t'),
    trigger('AFTER UPDATE ON t'),
    trigger('AFTER INSERT ON t', '1'),
  ],
  'values of no type': ['3', "'3'", '9007199254740992', '9007199254740993'].map(
    (value) => `${table('a')}; INSERT INTO t VALUES (${value})`,
  ),
};

async function differ(...statements: string[]) {
  const open = (sql: string) => new HomeDocuments(environment, memoryHome({ db: databaseOf(sql) })).content('db');
  const [one, other] = (await Promise.all(statements.map(open))) as Content[];
  return compareTrees(one!.view.root, other!.view.root, one!.rules).length > 0;
}

describe("a database's schema", () => {
  for (const [tables, differs] of [
    [SAME, false],
    [DIFFERENT, true],
  ] as const) {
    for (const [title, all] of Object.entries(tables)) {
      it(`${differs ? 'tells apart' : 'is the same however it spells'} ${title}`, async () => {
        for (const [index, one] of all.entries())
          for (const other of all.slice(index + 1))
            expect(await differ(one, other), `${one} | ${other}`).to.equal(differs);
      });
    }
  }
});
