import { otherDefaultsMutator } from '../../../plugins/mutators/other-defaults-mutator.js';
import { testMutator } from '../../../src/testers.js';

const sheet = (value: number, paper = '') =>
  `<worksheet><v>${value}</v>${paper && `<pageSetup paperSize="${paper}"/>`}</worksheet>`;

describe('plugins/mutators/other-defaults-mutator', () => {
  testMutator(
    otherDefaultsMutator,
    {
      makes: {
        'paper that a first save wrote': {
          before: sheet(1),
          after: sheet(2, '9'),
          mutants: [sheet(2, '1')],
          evident: true,
        },
      },
      leaves: {
        'paper that the seed states': { before: sheet(1, '9'), after: sheet(2, '9') },
        'paper that the prompt asks for': { before: sheet(1), after: sheet(1, '9'), prompt: 'Set the paper to A4.' },
      },
    },
    it,
  );
});
