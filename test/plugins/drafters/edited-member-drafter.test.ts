import { editedMemberDrafter } from '../../../plugins/drafters/edited-member-drafter.js';
import { testDrafter } from '../../../src/testers.js';
import { lines } from './documents.js';

describe('plugins/drafters/edited-member-drafter', () => {
  testDrafter(
    editedMemberDrafter,
    {
      drafts: {
        'a line with another word': {
          before: lines('Agenda', 'We meet at nine in the hall', 'Bring cake'),
          after: lines('Agenda', 'We meet at ten in the hall', 'Bring cake'),
          checks: [{ kind: 'member_count', matching: { name: 'line', text: 'We meet at ten in the hall' } }],
          wrong: [lines('Agenda', 'We meet at ten', 'Bring cake')],
        },
      },
      leaves: {
        'a member that has a name': { before: '<a><b name="x" work="6"/></a>', after: '<a><b name="x" work="9"/></a>' },
      },
    },
    it,
  );
});
