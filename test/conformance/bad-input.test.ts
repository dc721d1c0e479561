import type { Check, Limits } from '../../src/kernel/index.js';
import { databaseOf, zipOf } from '../formats/make-files.js';
import { testVectors } from './run-vectors.js';
import type { FileSpec, Vector } from './vector.js';

const NO_VALUE = { kind: 'value_absent', pointer: '/root/attributes/gone' };
const NO_CONTENT = { ...NO_VALUE, view: 'content' } as const;
const NO_ROW = { kind: 'row_absent', table: 't', where: { b: 1 } };
const NO_ENTRY_VALUE = { kind: 'value_absent', pointer: `/entries/[name=a.xml]/view${NO_VALUE.pointer}` };
const LAUGHS = [...'abcdefghij'].map((name, i) => `<!ENTITY ${name} "${`&${'bcdefghijk'[i]};`.repeat(10)}">`).join('');
const SPACES = `<a>${' '.repeat(5000)}</a>`;

/** A check of absence would pass on a file that was taken for empty. It must be undecided, and say why. */
function undecided(
  name: string,
  spec: FileSpec,
  check: Partial<Check>,
  reason: string,
  limits?: Partial<Limits>,
): Vector {
  return {
    name,
    files: { saved: spec },
    limits,
    checks: [{ ...(check as Check), file: 'saved', expect: 'undecided', reason }],
  };
}

describe('files that are damaged or past a limit', () => {
  testVectors([
    undecided('XML cut short', '<?xml version="1.0"?>\n<a><b>', NO_VALUE, 'line 2'),
    undecided(
      'an archive cut short',
      zipOf([{ name: 'a.xml', data: '<a/>' }]).subarray(0, 60),
      NO_ENTRY_VALUE,
      'not valid zip',
    ),
    undecided('a database cut short', databaseOf('CREATE TABLE t(b)').subarray(0, 200), NO_ROW, 'not valid SQLite'),
    undecided('a gzip bomb', { gzip: SPACES }, NO_VALUE, 'limit file_bytes', { file_bytes: 1000 }),
    undecided('a zip bomb in one entry', { zip: { 'a.xml': SPACES } }, NO_ENTRY_VALUE, 'limit file_bytes', {
      file_bytes: 1000,
    }),
    undecided(
      'a zip bomb in many',
      { zip: { 'a.xml': SPACES, 'b.xml': SPACES } },
      NO_ENTRY_VALUE,
      'limit archive_bytes',
      { archive_bytes: 6000 },
    ),
    undecided('the content of a truncated document', '<a><b/><c/></a>', NO_CONTENT, 'limit elements', { elements: 2 }),
    undecided('the content of more lines than elements', 'a\nb\nc\n', NO_CONTENT, 'limit elements', { elements: 2 }),
    undecided('the same in an archive', { zip: { a: 'a\nb\n', b: 'c\n' } }, NO_CONTENT, 'limit elements', {
      elements: 2,
    }),
    undecided('entity expansion', `<!DOCTYPE r [${LAUGHS}<!ENTITY k "lol">]><r>&a;</r>`, NO_VALUE, 'limit of 4000000'),
    undecided('deep nesting', '<a>'.repeat(100_000), NO_VALUE, 'limit depth'),
    undecided(
      'a view that never ends',
      { sqlite: 'CREATE VIEW t AS WITH RECURSIVE c(b) AS (SELECT 0 UNION ALL SELECT b FROM c) SELECT b FROM c' },
      NO_ROW,
      'limit',
    ),
    undecided(
      'a generated column that could fill memory',
      { sqlite: 'CREATE TABLE t(a, b AS (zeroblob(a)))' },
      NO_ROW,
      'limit',
    ),
  ]);
});
