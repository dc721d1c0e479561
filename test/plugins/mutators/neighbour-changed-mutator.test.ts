import { neighbourChangedMutator } from '../../../plugins/mutators/neighbour-changed-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/neighbour-changed-mutator', () => {
  testMutator(
    neighbourChangedMutator,
    {
      makes: {
        'the same field beside it, then its own other field': {
          before: '<a><b id="1" v="1" w="7"/><b id="2" v="5" w="8"/></a>',
          after: '<a><b id="1" v="2" w="7"/><b id="2" v="5" w="8"/></a>',
          mutants: [
            '<a><b id="1" v="2" w="7"/><b id="2" v="6" w="8"/></a>',
            '<a><b id="1" v="2" w="8"/><b id="2" v="5" w="8"/></a>',
          ],
          more: true,
        },
        'a document that was not edited': { before: 'buy eggs\n', after: 'buy eggs\n', mutants: ['buy egs\n'] },
      },
      leaves: {
        'a file that holds only the edit': { before: '', after: 'milk\n' },
      },
    },
    it,
  );
});
