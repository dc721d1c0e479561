import { createdBinaryDrafter } from '../../../plugins/drafters/created-binary-drafter.js';
import { testDrafter } from '../../../src/testers.js';

describe('plugins/drafters/created-binary-drafter', () => {
  testDrafter(
    createdBinaryDrafter,
    {
      drafts: {
        'a new file that no reader knows': {
          file: 'Documents/a.bin',
          before: {},
          after: Buffer.from([0, 1, 2]),
          checks: [{ kind: 'value_equals', pointer: '/root/attributes/media_type' }],
          notes: ['binary_file'],
          wrong: ['text'],
        },
      },
      leaves: {
        'a new text': { before: {}, after: 'eggs' },
        'a changed binary file': { file: 'Documents/a.bin', before: Buffer.from([0, 1]), after: Buffer.from([0, 2]) },
      },
    },
    it,
  );
});
