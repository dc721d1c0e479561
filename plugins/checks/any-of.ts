// {"kind": "any_of", "checks": [A, B]}, for a request that has two right outcomes. It counts as one check.
import type { Check, CheckKind, Verdict } from '../../src/kernel/index.js';
import { failed, undecided } from '../../src/toolkit/meaning/verdicts.js';

export const anyOf: CheckKind<Check & { checks: Check[] }> = {
  name: 'any_of',
  fields: (zod, nestedCheck) => ({ checks: zod.array(nestedCheck).min(1) }),
  nested: ({ checks }) => checks,
  explain: ({ checks }, explainNested) => `one of these holds: ${checks.map(explainNested).join('; or ')}`,
  async evaluate({ checks }, grading) {
    const misses: Verdict[] = [];
    for (const check of checks) {
      const verdict = await grading.evaluate(check);
      if (verdict.passed) return verdict;
      misses.push(verdict);
    }
    const reasons = misses.map(({ reason }, index) => `(${index + 1}) ${reason}`);
    return (misses.every(({ decided }) => decided) ? failed : undecided)(`no alternative holds: ${reasons.join('; ')}`);
  },
};
