import { generatedValueDrafter } from '../../../plugins/drafters/generated-value-drafter.js';
import { testDrafter } from '../../../src/testers.js';

const task = (state: string, at: string) => `[Paint]\nstate=${state}\nat=${at}\n`;

describe('plugins/drafters/generated-value-drafter', () => {
  testDrafter(
    generatedValueDrafter,
    {
      drafts: {
        'a time that the prompt does not state': {
          file: 'Documents/tasks.ini',
          before: task('open', ''),
          after: task('done', '2026-03-04T10:15:00'),
          prompt: 'Mark the task Paint as done.',
          aside: ['it is a time that the prompt does not state'],
          right: [task('done', '2026-05-06T08:00:00')],
          wrong: [task('open', '2026-03-04T10:15:00')],
        },
      },
      leaves: {
        'a time that it states': {
          file: 'Documents/tasks.ini',
          before: task('open', ''),
          after: task('done', '2026-03-04T10:15:00'),
          prompt: 'Mark the task Paint as done at 2026-03-04T10:15:00.',
        },
      },
    },
    it,
  );
});
