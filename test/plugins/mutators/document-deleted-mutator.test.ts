import { documentDeletedMutator } from '../../../plugins/mutators/document-deleted-mutator.js';
import { testMutator } from '../../../src/toolkit/testing/mutator-tester.js';
import { open } from '../../helpers/specimens.js';

describe('plugins/mutators/document-deleted-mutator', () => {
  testMutator(
    documentDeletedMutator,
    {
      open,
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
