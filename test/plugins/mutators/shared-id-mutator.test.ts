import { sharedIdMutator } from '../../../plugins/mutators/shared-id-mutator.js';
import { testMutator } from '../../../src/testers.js';

const PLAN = '<task id="1" name="Plan"/>';
const plan = (...tasks: string[]) => `<tasks>${tasks.join('')}</tasks>`;

describe('plugins/mutators/shared-id-mutator', () => {
  testMutator(
    sharedIdMutator,
    {
      makes: {
        'a new task': {
          before: plan(PLAN),
          after: plan(PLAN, '<task id="2" name="Build"/>'),
          mutants: [plan(PLAN, '<task id="1" name="Build"/>')],
          evident: true,
        },
      },
      leaves: {
        'ids that are names': { before: plan('<g id="a"/>'), after: plan('<g id="a"/>', '<g id="b"/>') },
        'an id that members share already': {
          before: plan(PLAN, PLAN),
          after: plan(PLAN, PLAN, '<task id="2" name="Build"/>'),
        },
      },
    },
    it,
  );
});
