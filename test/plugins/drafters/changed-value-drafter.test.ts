import { changedValueDrafter } from '../../../plugins/drafters/changed-value-drafter.js';
import { testDrafter } from '../../../src/testers.js';

describe('plugins/drafters/changed-value-drafter', () => {
  testDrafter(
    changedValueDrafter,
    {
      drafts: {
        'an attribute': {
          before: '<a><b name="x" work="6"/></a>',
          after: '<a><b name="x" work="9"/></a>',
          checks: [{ kind: 'value_equals', pointer: '/root/children/[name=b][@name=x]/attributes/work' }],
          wrong: ['<a><b name="x" work="90"/></a>'],
        },
        'an attribute that is gone': {
          before: '<a><b name="x" note="late"/></a>',
          after: '<a><b name="x"/></a>',
          checks: [{ kind: 'value_absent' }],
        },
      },
      leaves: {
        'a new member': { before: '<a><c/></a>', after: '<a><c/><b name="x"/></a>' },
      },
    },
    it,
  );
});
