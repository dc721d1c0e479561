import { deletedFileDrafter } from '../../../plugins/drafters/deleted-file-drafter.js';
import { testDrafter } from '../../../src/testers.js';

describe('plugins/drafters/deleted-file-drafter', () => {
  testDrafter(
    deletedFileDrafter,
    {
      drafts: {
        'a file that is gone': {
          before: { 'Documents/a.txt': 'a', 'Documents/b.txt': 'b' },
          after: { 'Documents/b.txt': 'b' },
          checks: [{ kind: 'file_absent', file: 'Documents/a.txt' }],
          wrong: [{ 'Documents/a.txt': '', 'Documents/b.txt': 'b' }],
        },
      },
      leaves: {
        'a file that was emptied': { before: 'a', after: '' },
      },
    },
    it,
  );
});
