import { neighbourDeletedMutator } from '../../../plugins/mutators/neighbour-deleted-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/neighbour-deleted-mutator', () => {
  testMutator(
    neighbourDeletedMutator,
    {
      makes: {
        'the words beside those that the prompt quotes': {
          before: '<a><p id="1">old one</p><p id="2">the other</p></a>',
          after: '<a><p id="1">new one</p><p id="2">the other</p></a>',
          prompt: 'Write "new one".',
          mutants: ['<a><p id="1">new one</p></a>'],
          evident: true,
        },
        'a member, where the edit only moved them': {
          before: '<a><b id="1" v="x"/><b id="2"/></a>',
          after: '<a><b id="2"/><b id="1" v="x"/></a>',
          mutants: ['<a><b id="2"/></a>'],
        },
      },
      leaves: {
        'an only member': { before: '<a><b v="1"/></a>', after: '<a><b v="2"/></a>' },
      },
    },
    it,
  );
});
