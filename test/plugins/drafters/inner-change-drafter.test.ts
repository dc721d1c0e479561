import { innerChangeDrafter } from '../../../plugins/drafters/inner-change-drafter.js';
import { testDrafter } from '../../../src/testers.js';

const box = (text: string) => `<box><body><say>${text}</say><say>then</say></body></box>`;
const boxes = (text: string) => `<flow>${box(text)}${box('Ship it')}</flow>`;

describe('plugins/drafters/inner-change-drafter', () => {
  testDrafter(
    innerChangeDrafter,
    {
      drafts: {
        'a text deep in a box with no name': {
          file: 'Documents/a.flow',
          before: boxes('Take order'),
          after: boxes('Take new order'),
          checks: [{ kind: 'member_count', pointer: '/root', equals: 1 }],
          wrong: [boxes('Take old order')],
        },
      },
      leaves: {
        'a line of text': { before: 'one\nWe meet at nine\n', after: 'one\nWe meet at ten\n' },
      },
    },
    it,
  );
});
