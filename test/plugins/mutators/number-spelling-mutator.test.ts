import { numberSpellingMutator } from '../../../plugins/mutators/number-spelling-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/number-spelling-mutator', () => {
  testMutator(
    numberSpellingMutator,
    {
      makes: {
        'a further zero': {
          before: '<a amount="3"/>',
          after: '<a amount="-12.5"/>',
          mutants: ['<a amount="-12.50"/>'],
        },
      },
      leaves: {
        'a number that a user reads': { before: '<p>3</p>', after: '<p>12.5</p>' },
      },
    },
    it,
  );
});
