import { rowsDiff } from '../../../../plugins/raw/diff-rules/rows-diff.js';
import { testDiffRule } from '../../../../src/toolkit/testing/diff-rule-tester.js';
import { databaseOf } from '../../../formats/make-files.js';
import { diffBench } from '../../../helpers/drafts.js';

const keyed = (rows: string) => databaseOf(`CREATE TABLE t (id INTEGER PRIMARY KEY, v); INSERT INTO t VALUES ${rows}`);
const keyless = (rows: string) => databaseOf(`CREATE TABLE t (v); INSERT INTO t VALUES ${rows}`);

describe('plugins/diff-rules/rows-diff', () => {
  testDiffRule(
    rowsDiff,
    {
      ...diffBench,
      reports: {
        'rows by primary key': {
          before: keyed("(1,'a'),(2,'b')"),
          after: keyed("(2,'B'),(3,'c')"),
          finds: ['added t {"id":3,"v":"c"}', 'removed t {"id":1,"v":"a"}', 'changed t {"id":2,"v":"B"}'],
        },
        'copies of a row with no key': {
          before: keyless("('a'),('b')"),
          after: keyless("('a'),('b'),('a')"),
          finds: ['added t {"v":"a"}'],
        },
      },
      ignores: { 'the order of rows': { before: keyless("('a'),('b')"), after: keyless("('b'),('a')") } },
    },
    it,
  );
});
