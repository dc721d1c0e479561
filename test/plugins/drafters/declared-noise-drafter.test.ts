import { declaredNoiseDrafter } from '../../../plugins/drafters/declared-noise-drafter.js';
import type { NoiseClassifier } from '../../../src/kernel/index.js';
import { testDrafter } from '../../../src/testers.js';

const counted: NoiseClassifier = {
  name: 'counted',
  note: 'upkeep',
  reason: 'it went up by one',
  matches: ({ before, after }) => Number(after) === Number(before) + 1,
};
const note = (title: string, turn: number) => `<note title="${title}" turn="${turn}"/>`;

describe('plugins/drafters/declared-noise-drafter', () => {
  testDrafter(
    declaredNoiseDrafter,
    {
      plugins: [{ contracts: 1, noiseClassifier: [counted] }],
      drafts: {
        'a counter beside the edit': {
          before: note('Shed', 4),
          after: note('Barn', 5),
          aside: ['it went up by one'],
          right: [note('Barn', 9)],
        },
      },
      leaves: {
        'a number that the prompt gives': {
          before: note('Shed', 4),
          after: note('Barn', 5),
          prompt: 'Call it Barn, and make it 5.',
        },
        'a number that the classifier leaves': { before: note('Shed', 4), after: note('Barn', 7) },
      },
    },
    it,
  );
});
