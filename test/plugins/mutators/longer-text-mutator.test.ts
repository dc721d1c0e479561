import { longerTextMutator } from '../../../plugins/mutators/longer-text-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/longer-text-mutator', () => {
  testMutator(
    longerTextMutator,
    {
      makes: {
        'a line that goes on': { before: 'eggs\n', after: 'eggs\nbuy milk\n', mutants: ['eggs\nbuy milk and more\n'] },
      },
      leaves: {
        'a number and a keyword': { before: '<a n="1" mode="left"/>', after: '<a n="2" mode="right"/>' },
      },
    },
    it,
  );
});
