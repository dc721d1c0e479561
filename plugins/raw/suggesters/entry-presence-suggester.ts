// A drawing gains the entry Pictures/logo.png, which has no view to check.
import type { Suggester } from '../../../src/kernel/index.js';
import { absentCheck, valueCheck } from './shared/value-checks.js';

export const entryPresenceSuggester: Suggester = {
  name: 'entry-presence',
  *suggest({ path }, { changes }) {
    for (const change of changes) {
      const { kind, target, step } = change;
      if (target !== 'entry' || step.byPosition) continue;
      if (kind === 'added') yield { check: valueCheck(path, `${step.pointer}/name`, change.entry ?? '') };
      if (kind === 'removed') yield { check: absentCheck(path, step.pointer) };
    }
  },
};
