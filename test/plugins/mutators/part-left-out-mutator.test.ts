import { partLeftOutMutator } from '../../../plugins/mutators/part-left-out-mutator.js';
import { testMutator } from '../../../src/testers.js';
import { databaseOf } from '../../formats/make-files.js';

const rows = (values: string) =>
  databaseOf(`CREATE TABLE t (id INTEGER PRIMARY KEY, state); INSERT INTO t VALUES ${values}`);

describe('plugins/mutators/part-left-out-mutator', () => {
  testMutator(
    partLeftOutMutator,
    {
      makes: {
        'each change undone in turn': {
          before: '<a><b id="1" v="x"/><b id="2"/></a>',
          after: '<a><b id="1" v="y"/><c/></a>',
          mutants: [
            '<a><b id="1" v="x"/><c/></a>',
            '<a><b id="1" v="y"/></a>',
            '<a><b id="1" v="y"/><b id="2"/><c/></a>',
          ],
        },
        'a stated value undone wherever it is saved': {
          before: '<a><c value="3.5"><p>3.50</p></c></a>',
          after: '<a><c value="4.5"><p>4.50</p></c></a>',
          prompt: 'Make it 4.50.',
          mutants: ['<a><c value="3.5"><p>3.50</p></c></a>'],
          evident: true,
        },
        'a line put back': { before: 'a\nb\nc\n', after: 'a\nc\nd\n', mutants: ['a\nb\nc\nd\n', 'a\nc\n'] },
        'a row as it was': {
          before: rows("(1, 'open')"),
          after: rows("(1, 'shut'), (2, 'new')"),
          mutants: [rows("(1, 'shut')"), rows("(1, 'open'), (2, 'new')")],
        },
      },
      leaves: {
        noise: { before: '<a zoom="1"/>', after: '<a zoom="2"/>' },
      },
    },
    it,
  );
});
