import { otherOrderMutator } from '../../../plugins/mutators/other-order-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/other-order-mutator', () => {
  testMutator(
    otherOrderMutator,
    {
      makes: {
        'the new member before its neighbour': {
          before: '<a><b id="1"/></a>',
          after: '<a><b id="1"/><b id="2"/></a>',
          mutants: ['<a><b id="2"/><b id="1"/></a>'],
        },
      },
      leaves: {
        lines: { before: 'eggs\n', after: 'eggs\nmilk\n' },
      },
    },
    it,
  );
});
