import { renumberedIdsMutator } from '../../../plugins/mutators/renumbered-ids-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/renumbered-ids-mutator', () => {
  testMutator(
    renumberedIdsMutator,
    {
      makes: {
        'a new id and its references, but no text': {
          before: '<a><b id="rect1"/></a>',
          after: '<a><b id="rect1" clip="url(#clip2)"/><c id="clip2">clip2</c></a>',
          mutants: ['<a><b id="rect1" clip="url(#clip70002)"/><c id="clip70002">clip2</c></a>'],
          evident: true,
        },
        'a number only where it is an id': {
          before: '<a><c/></a>',
          after: '<a><c/><task id="4" days="4"/><link task-id="4"/></a>',
          mutants: ['<a><c/><task id="70004" days="4"/><link task-id="70004"/></a>'],
        },
      },
      leaves: {
        'an id that the prompt asks for': {
          before: '<a><c/></a>',
          after: '<a><c/><b id="step2"/></a>',
          prompt: 'Give it the id step2.',
        },
        "the seed's ids": { before: '<a id="rect1" v="x"/>', after: '<a id="rect1" v="y"/>' },
      },
    },
    it,
  );
});
