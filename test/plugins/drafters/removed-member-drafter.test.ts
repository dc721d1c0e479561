import { removedMemberDrafter } from '../../../plugins/drafters/removed-member-drafter.js';
import { testDrafter } from '../../../src/testers.js';

describe('plugins/drafters/removed-member-drafter', () => {
  testDrafter(
    removedMemberDrafter,
    {
      drafts: {
        'a named member': {
          before: '<a><b name="x"/><b name="y"/></a>',
          after: '<a><b name="x"/></a>',
          checks: [{ kind: 'value_absent' }],
          wrong: ['<a><b name="y"/></a>', '<a/>'],
        },
      },
      leaves: {
        'a new member': { before: '<a><c/></a>', after: '<a><c/><b name="x"/></a>' },
      },
    },
    it,
  );
});
