import { reorderedMembersDrafter } from '../../../plugins/drafters/reordered-members-drafter.js';
import { testDrafter } from '../../../src/testers.js';
import { lines } from './documents.js';

describe('plugins/drafters/reordered-members-drafter', () => {
  testDrafter(
    reorderedMembersDrafter,
    {
      drafts: {
        'a line that goes to the top': {
          before: lines('one', 'two', 'three'),
          after: lines('three', 'one', 'two'),
          checks: [{ id: 'move-three', kind: 'member_count' }],
          wrong: [lines('one', 'three', 'two')],
        },
      },
      leaves: {
        'a new first line': { before: lines('one', 'two'), after: lines('three', 'one', 'two') },
      },
    },
    it,
  );
});
