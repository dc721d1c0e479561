import { uniqueColumnDrafter } from '../../../plugins/drafters/unique-column-drafter.js';
import { testDrafter } from '../../../src/testers.js';
import { databaseOf } from '../../formats/make-files.js';

const file = 'Documents/a.db';
const table = (constraint: string, more = '') =>
  databaseOf(`CREATE TABLE t(name TEXT, email TEXT${constraint}); ${more}`);
const index = (column: string) => table('', `CREATE UNIQUE INDEX one ON t(${column})`);
const others = {
  right: [table(', UNIQUE("email")'), table(' UNIQUE'), index('email')],
  wrong: [index('name'), index('name, email')],
};

describe('unique columns', () => {
  const edit = { file, prompt: 'Make email unique.', before: table('') };
  testDrafter(
    uniqueColumnDrafter,
    {
      drafts: {
        'by a constraint': { ...edit, after: table(' UNIQUE'), ...others },
        'by an index': { ...edit, after: index('email'), ...others },
      },
      leaves: {
        'an index that is asked for': { ...edit, prompt: 'Add a unique index on email.', after: index('email') },
      },
    },
    it,
  );
});
