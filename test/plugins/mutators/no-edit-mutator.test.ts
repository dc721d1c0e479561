import { noEditMutator } from '../../../plugins/mutators/no-edit-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/no-edit-mutator', () => {
  testMutator(
    noEditMutator,
    {
      makes: {
        'the seed with the zoom of the end': {
          before: '<a zoom="1"><b>old</b></a>',
          after: '<a zoom="2"><b>new</b></a>',
          mutants: ['<a zoom="2"><b>old</b></a>'],
        },
      },
      leaves: {
        'a document that was not edited': { before: 'eggs\n', after: 'eggs\n' },
      },
    },
    it,
  );
});
