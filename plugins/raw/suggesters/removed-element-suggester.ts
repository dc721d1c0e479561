// <Object name="Brace"/> is gone, so [name=Object][@name=Brace] names nothing.
import type { Suggester } from '../../../src/kernel/index.js';
import { isWholeRecord } from './shared/records.js';
import { isReadByTextCheck } from './shared/text-checks.js';
import { absentCheck } from './shared/value-checks.js';

export const removedElementSuggester: Suggester = {
  name: 'removed-element',
  *suggest({ path }, { changes, earlier }) {
    for (const change of changes) {
      const { kind, target, step } = change;
      if (kind !== 'removed' || target !== 'element' || step.byPosition) continue;
      if (isWholeRecord(change) || !isReadByTextCheck(step, earlier)) yield { check: absentCheck(path, step.pointer) };
    }
  },
};
