// {"kind": "all_of", "checks": [A, B]}, for an edit to more files than a task has checks. It counts as one check.
import type { Check, CheckKind, Verdict } from '../../src/kernel/index.js';
import { passed } from '../../src/toolkit/meaning/verdicts.js';

export const allOf: CheckKind<Check & { checks: Check[] }> = {
  name: 'all_of',
  fields: (zod, nestedCheck) => ({ checks: zod.array(nestedCheck).min(1) }),
  nested: ({ checks }) => checks,
  explain: ({ checks }, explainNested) => `all of these hold: ${checks.map(explainNested).join('; and ')}`,
  async evaluate({ checks }, grading) {
    let doubt: Verdict | undefined;
    for (const check of checks) {
      const verdict = await grading.evaluate(check);
      if (!verdict.decided) doubt ??= verdict;
      else if (!verdict.passed) return verdict;
    }
    return doubt ?? passed('each of its checks holds');
  },
};
