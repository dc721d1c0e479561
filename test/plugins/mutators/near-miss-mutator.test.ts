import { nearMissMutator } from '../../../plugins/mutators/near-miss-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/near-miss-mutator', () => {
  testMutator(
    nearMissMutator,
    {
      makes: {
        'a slip in what the prompt quotes, first': {
          before: '<a n="1">Spring</a>',
          after: '<a n="2">Autumn</a>',
          prompt: 'Write "Autumn".',
          mutants: ['<a n="2">Auumn</a>', '<a n="3">Autumn</a>'],
          evident: true,
        },
        'another number and flag': {
          before: '{"size": 10, "wrap": false}',
          after: '{"size": 12, "wrap": true}',
          mutants: ['{"size": 13, "wrap": true}', '{"size": 12, "wrap": false}'],
        },
      },
      leaves: {
        'a deletion': { before: 'eggs\ntea\n', after: 'eggs\n' },
      },
    },
    it,
  );
});
