import { otherOrderMutator } from '../../../plugins/mutators/other-order-mutator.js';
import { testMutator } from '../../../src/toolkit/testing/mutator-tester.js';
import { open } from '../../helpers/specimens.js';

describe('plugins/mutators/other-order-mutator', () => {
  testMutator(
    otherOrderMutator,
    {
      open,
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
