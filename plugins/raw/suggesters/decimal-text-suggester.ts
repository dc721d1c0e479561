// <gnm:Cell Row="2" Col="3">12.8500000000000000003</gnm:Cell> is checked as the number 12.85.
import type { Suggester } from '../../../src/kernel/index.js';
import { wholeText } from '../../../src/toolkit/tree/elements.js';
import { isRun, loneDecimal } from './shared/text-checks.js';
import { valueCheck } from './shared/value-checks.js';

export const decimalTextSuggester: Suggester = {
  name: 'decimal-text',
  *suggest({ path }, { changes }) {
    for (const { target, step } of changes) {
      if ((target !== 'text' && target !== 'element') || step.byPosition || isRun(step)) continue;
      const decimal = loneDecimal(step.after);
      if (decimal === undefined) continue;
      yield {
        check: valueCheck(path, `${step.pointer}/children/0`, decimal, step.before && wholeText(step.before)),
        step,
      };
    }
  },
};
