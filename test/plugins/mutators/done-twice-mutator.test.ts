import { doneTwiceMutator } from '../../../plugins/mutators/done-twice-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/done-twice-mutator', () => {
  testMutator(
    doneTwiceMutator,
    {
      makes: {
        'a second member with an id of its own': {
          before: '<a><c/></a>',
          after: '<a><c/><b id="4" v="x"/></a>',
          mutants: ['<a><c/><b id="4" v="x"/><b id="70004" v="x"/></a>'],
        },
      },
      leaves: {
        'a changed value': { before: '<a v="1"/>', after: '<a v="2"/>' },
      },
    },
    it,
  );
});
