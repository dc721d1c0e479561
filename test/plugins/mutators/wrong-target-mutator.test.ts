import { wrongTargetMutator } from '../../../plugins/mutators/wrong-target-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/wrong-target-mutator', () => {
  testMutator(
    wrongTargetMutator,
    {
      makes: {
        'the value on the next member': {
          before: '<a><b id="1" fill="red"/><b id="2" fill="red"/></a>',
          after: '<a><b id="1" fill="green"/><b id="2" fill="red"/></a>',
          mutants: ['<a><b id="1" fill="red"/><b id="2" fill="green"/></a>'],
        },
        'another line deleted': { before: 'eggs\ntea\n', after: 'tea\n', mutants: ['eggs\n'] },
      },
      leaves: {
        'a member with no like neighbour': {
          before: '<a><b v="1"/><c v="1"/></a>',
          after: '<a><b v="2"/><c v="1"/></a>',
        },
      },
    },
    it,
  );
});
