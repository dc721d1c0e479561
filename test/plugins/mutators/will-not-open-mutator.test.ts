import { willNotOpenMutator } from '../../../plugins/mutators/will-not-open-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/will-not-open-mutator', () => {
  testMutator(
    willNotOpenMutator,
    {
      makes: {
        'another namespace': {
          before: '<svg xmlns="s"/>',
          after: '<svg xmlns="s"><g/></svg>',
          mutants: ['<svg xmlns="urn:example:other"><g/></svg>'],
          evident: true,
        },
      },
      leaves: { "an application's own XML, which it may read packed too": { before: '<a/>', after: '<a><b/></a>' } },
    },
    it,
  );
});
