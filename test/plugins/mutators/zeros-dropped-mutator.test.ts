import { zerosDroppedMutator } from '../../../plugins/mutators/zeros-dropped-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/zeros-dropped-mutator', () => {
  testMutator(
    zerosDroppedMutator,
    {
      makes: {
        'a code that the prompt spells': {
          before: '<a bin="12"/>',
          after: '<a bin="0040"/>',
          prompt: 'Set the bin to 0040.',
          mutants: ['<a bin="40"/>'],
          evident: true,
        },
        'a padded number that it does not': {
          before: '<a month="04" n="1"/>',
          after: '<a month="04" n="2"/>',
          mutants: ['<a month="4" n="2"/>'],
        },
      },
      leaves: { 'a fraction': { before: '<a n="1"/>', after: '<a n="0.5"/>' } },
    },
    it,
  );
});
