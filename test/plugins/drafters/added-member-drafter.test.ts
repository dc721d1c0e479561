import { addedMemberDrafter } from '../../../plugins/drafters/added-member-drafter.js';
import { testDrafter } from '../../../src/testers.js';
import { lines } from './documents.js';

describe('plugins/drafters/added-member-drafter', () => {
  testDrafter(
    addedMemberDrafter,
    {
      drafts: {
        'a line anywhere in its list': {
          before: lines('Errands', '- post', '', 'Home', '- sweep'),
          after: lines('Errands', '- post', '- ink', '', 'Home', '- sweep'),
          prompt: 'Add "- ink" to Errands.',
          checks: [{ kind: 'member_count', matching: { name: 'line', text: '- ink' }, equals: 1 }],
          right: [lines('Errands', '- ink', '- post', '', 'Home', '- sweep')],
          wrong: [
            lines('Errands', '- post', '', 'Home', '- ink', '- sweep'),
            lines('Errands', '- ink', '- post', '- ink', '', 'Home', '- sweep'),
          ],
        },
        'a record below the names of the columns': {
          file: 'Documents/a.csv',
          before: lines('part,count', 'nut,4'),
          after: lines('part,count', 'nut,4', 'bolt,7'),
          prompt: 'Add bolt, with a count of 7.',
          right: [lines('part,count', 'bolt,7', 'nut,4')],
          wrong: [lines('bolt,7', 'part,count', 'nut,4')],
        },
      },
      leaves: {
        'a removed line': { before: lines('a', 'b'), after: lines('a') },
      },
    },
    it,
  );
});
