// <Float value="5.0000"/>, {"interval": 15} and Timeout=45: each changed value is checked where it stands.
import type { Suggester, SuggestionContext, ValueChange } from '../../../src/kernel/index.js';
import { isReadByTextCheck, isRun } from './shared/text-checks.js';
import { absentCheck, valueCheck } from './shared/value-checks.js';

export const valuesSuggester: Suggester = {
  name: 'values',
  *suggest({ path }, context) {
    for (const kind of ['changed', 'added', 'removed']) {
      for (const change of context.changes) {
        if (change.kind !== kind || !wantsCheck(change, context)) continue;
        const { pointer, before, after, step, formerPointer } = change;
        yield after === undefined
          ? { check: absentCheck(path, pointer) }
          : { check: valueCheck(path, pointer, after, before), step };
        if (formerPointer) yield { check: absentCheck(path, formerPointer) };
      }
    }
  },
};

function wantsCheck(change: ValueChange, { earlier }: SuggestionContext): boolean {
  const { target, step } = change;
  if (step.byPosition || target !== 'attribute') return !step.byPosition && target === 'value';
  // A namespace declaration follows from what else the save wrote.
  if (/^xmlns(?::|$)/.test(change.place.attribute ?? '')) return false;
  return !(isRun(step) && isReadByTextCheck(step, earlier));
}
