import { viewStateMutator } from '../../../plugins/mutators/view-state-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/view-state-mutator', () => {
  testMutator(
    viewStateMutator,
    {
      makes: {
        'another zoom, and another time': {
          before: '<a v="x" zoom="1" at="2026-01-02T03:04:05"/>',
          after: '<a v="y" zoom="2" at="2026-01-02T03:09:59"/>',
          mutants: ['<a v="y" zoom="3" at="2026-01-02T03:09:59"/>', '<a v="y" zoom="2" at="2026-01-02T03:09:58"/>'],
          evident: true,
        },
        'nothing evident, where the zoom may be the task': {
          before: '<a zoom="1"/>',
          after: '<a zoom="2"/>',
          mutants: ['<a zoom="3"/>'],
        },
      },
      leaves: {
        'a time that the prompt states': {
          before: '<a at="2026-01-02T03:04:05"/>',
          after: '<a at="2026-01-02T15:30:00"/>',
          prompt: 'Move it to 2026-01-02 15:30.',
        },
      },
    },
    it,
  );
});
