import { wholeElementDrafter } from '../../../plugins/drafters/whole-element-drafter.js';
import { testDrafter } from '../../../src/testers.js';
import { lines } from './documents.js';

const names = Array.from({ length: 40 }, (_, index) => `name ${index}`);

describe('plugins/drafters/whole-element-drafter', () => {
  testDrafter(
    wholeElementDrafter,
    {
      drafts: {
        'a sort of many lines': {
          before: lines(...names),
          after: lines(...names.toReversed()),
          checks: [{ kind: 'matches_demonstration', pointer: '/root' }],
          wrong: [lines(...names.toReversed().slice(1))],
        },
      },
      leaves: {
        'one new line': { before: lines(...names), after: lines(...names, 'last') },
      },
    },
    it,
  );
});
