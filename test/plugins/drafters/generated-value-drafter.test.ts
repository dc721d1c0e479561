import { generatedValueDrafter } from '../../../plugins/drafters/generated-value-drafter.js';
import { testDrafter } from '../../../src/testers.js';

const task = (state: string, at: string) => `[Paint]\nstate=${state}\nat=${at}\n`;
const font = (width: number, at: number) => `ModificationTime: ${at}\nStartChar: L\nWidth: ${width}\n`;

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
        'a line that each save stamps': {
          file: 'Documents/font.txt',
          before: font(560, 1767000000),
          after: font(620, 1767000090),
          prompt: 'Set the width to 620.',
          aside: ['it is a stamp that the prompt does not state'],
          right: [font(620, 1767000500)],
          wrong: [font(560, 1767000090)],
        },
      },
      leaves: {
        'a stamp that it names': {
          file: 'Documents/font.txt',
          before: font(560, 1767000000),
          after: font(620, 1767000090),
          prompt: 'Set the width to 620, and put ModificationTime 90 seconds later.',
        },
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
