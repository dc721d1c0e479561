import { unspokenChangeDrafter } from '../../../plugins/drafters/unspoken-change-drafter.js';
import { testDrafter } from '../../../src/testers.js';

const plan = (title: string, load: number) => `<plan><head title="${title}"/><meter load="${load}"/></plan>`;

describe('plugins/drafters/unspoken-change-drafter', () => {
  testDrafter(
    unspokenChangeDrafter,
    {
      drafts: {
        'a figure that the application keeps': {
          file: 'Documents/a.plan',
          before: plan('Shed', 7),
          after: plan('Barn', 19),
          prompt: 'Change the title to Barn.',
          aside: ['the prompt speaks of neither it nor its value, so the application is taken to have written it'],
          right: [plan('Barn', 4)],
          wrong: [plan('Hut', 19)],
        },
      },
      leaves: {
        'an edit with no prompt': { file: 'Documents/a.plan', before: plan('Shed', 7), after: plan('Barn', 19) },
      },
    },
    it,
  );
});
