import { eitherCopyDrafter } from '../../../plugins/drafters/either-copy-drafter.js';
import { testDrafter } from '../../../src/testers.js';

const list = (items: string) => `${items.replaceAll(' ', '\n')}\n`;
const edit = {
  file: 'Documents/a.txt',
  before: list('milk eggs tea jam eggs salt'),
  after: list('milk eggs tea jam salt'),
};

describe('plugins/drafters/either-copy-drafter', () => {
  testDrafter(
    eitherCopyDrafter,
    {
      drafts: {
        'either of two equal lines': {
          ...edit,
          prompt: '"eggs" is listed twice. Delete one of the two lines.',
          checks: [{ equals: 1 }],
          right: [list('milk tea jam eggs salt')],
          wrong: [list('milk tea jam salt'), list('milk eggs jam eggs salt')],
        },
      },
      leaves: {
        'the second': { ...edit, prompt: '"eggs" is listed twice. Delete the second one.' },
        'one that a neighbour names': { ...edit, prompt: 'Delete the duplicate "eggs" next to salt.' },
      },
    },
    it,
  );
});
