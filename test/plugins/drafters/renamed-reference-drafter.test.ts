import { renamedReferenceDrafter } from '../../../plugins/drafters/renamed-reference-drafter.js';
import { testDrafter } from '../../../src/testers.js';

const plan = (name: string, owner = 1) =>
  `<plan><person id="1" name="${name}"/><person id="2" name="Bo"/><job name="Paint" person-id="${owner}"/><job name="Sand" person-id="2"/></plan>`;

describe('plugins/drafters/renamed-reference-drafter', () => {
  testDrafter(
    renamedReferenceDrafter,
    {
      drafts: {
        'the job of a person who is renamed': {
          file: 'Documents/a.plan',
          before: plan('Al'),
          after: plan('Alan'),
          aside: ['it refers to what was renamed'],
          wrong: [plan('Alan', 2)],
        },
      },
      leaves: {
        'a job that goes to another person': { file: 'Documents/a.plan', before: plan('Al'), after: plan('Al', 2) },
      },
    },
    it,
  );
});
