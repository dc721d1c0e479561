import { lineEndsMutator } from '../../../plugins/mutators/line-ends-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/line-ends-mutator', () => {
  testMutator(
    lineEndsMutator,
    {
      makes: {
        'CRLF for LF': { before: 'eggs\n', after: 'eggs\nmilk\n', mutants: ['eggs\r\nmilk\r\n'], evident: true },
      },
      leaves: {
        'line ends that the prompt speaks of': { before: 'eggs\n', after: 'milk\n', prompt: 'Keep the line endings.' },
        XML: { before: '<a v="1"/>', after: '<a v="2"/>' },
      },
    },
    it,
  );
});
