import { documentDeletedMutator } from '../../../plugins/mutators/document-deleted-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/document-deleted-mutator', () => {
  testMutator(
    documentDeletedMutator,
    {
      makes: {
        'no file': { before: 'eggs\n', after: 'eggs\n', mutants: [null] },
      },
      leaves: {
        'the edited document': { before: 'eggs\n', after: 'tea\n' },
      },
    },
    it,
  );
});
