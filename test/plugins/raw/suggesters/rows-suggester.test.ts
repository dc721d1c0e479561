import { rowsSuggester } from '../../../../plugins/raw/suggesters/rows-suggester.js';
import { testSuggester } from '../../../../src/toolkit/testing/suggester-tester.js';
import { databaseOf } from '../../../formats/make-files.js';
import { draft } from '../../../helpers/drafts.js';

const OPEN = "(1,'Lamp','open',null,null)";
const tickets = (rows: string) =>
  databaseOf(
    `CREATE TABLE t (id INTEGER PRIMARY KEY AUTOINCREMENT, title, state, at, ref); INSERT INTO t VALUES ${rows}`,
  );

describe('plugins/suggesters/rows-suggester', () => {
  testSuggester(
    rowsSuggester,
    {
      draft,
      suggests: {
        'a new row without its stamps, and the count': {
          before: tickets(OPEN),
          after: tickets(`${OPEN}, (2,'Jam','open','2026-12-25 06:11:22','74f82c0b076e9671')`),
          checks: [
            { kind: 'row_present', table: 't', where: { id: 2, title: 'Jam', state: 'open' } },
            { kind: 'row_count', table: 't', equals: 2 },
          ],
        },
        'a changed row by its key': {
          before: tickets(OPEN),
          after: tickets(OPEN.replace('open', 'done')),
          checks: [{ kind: 'row_present', table: 't', where: { id: 1, state: 'done' } }],
        },
        'a removed row by its key': {
          before: tickets(`${OPEN}, (2,'Jam','open',null,null)`),
          after: tickets(OPEN),
          checks: [
            { kind: 'row_absent', table: 't', where: { id: 2 } },
            { kind: 'row_count', table: 't', equals: 1 },
          ],
        },
      },
      leaves: {
        'a row that was only stamped': {
          before: tickets(OPEN),
          after: tickets(OPEN.replace('null', "'2026-12-25 06:11:22'")),
        },
      },
    },
    it,
  );
});
