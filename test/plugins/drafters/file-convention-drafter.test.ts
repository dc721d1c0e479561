import { fileConventionDrafter } from '../../../plugins/drafters/file-convention-drafter.js';
import { testDrafter } from '../../../src/testers.js';

describe('plugins/drafters/file-convention-drafter', () => {
  testDrafter(
    fileConventionDrafter,
    {
      drafts: {
        'line ends that are all that changed': {
          before: 'a\nb\n',
          after: 'a\r\nb\r\n',
          checks: [{ id: 'line-ends', value: 'crlf' }],
          wrong: ['a\r\nb\n'],
        },
        'line ends that the prompt asks for': {
          before: 'a\r\nb\r\n',
          after: 'a\r\nc\r\n',
          prompt: 'Change b to c, and keep the Windows line endings.',
          checks: [{ id: 'line-ends', value: 'crlf' }],
          wrong: ['a\nc\n'],
        },
      },
      leaves: {
        'line ends that the editor changed unasked': {
          before: 'a\r\nb\r\n',
          after: 'a\nc\n',
          prompt: 'Change b to c.',
        },
      },
    },
    it,
  );
});
