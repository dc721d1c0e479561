// {"kind": "like_save", "save": 1, "checks": [A, B]}, for a right solution that has too little in common with the demonstration.
import type { Check, CheckKind } from '../../src/kernel/index.js';
import { undecided } from '../../src/toolkit/meaning/verdicts.js';

/** All of its checks hold, with the capture's `--also` save of that number, from 1, as their demonstration. */
export const likeSave: CheckKind<Check & { save: number; checks: Check[] }> = {
  name: 'like_save',
  fields: (zod, nestedCheck) => ({ save: zod.number().int().positive(), checks: zod.array(nestedCheck).min(1) }),
  nested: ({ checks }) => checks,
  explain: ({ save, checks }, explainNested) =>
    `as in --also save ${save}: ${checks.map(explainNested).join('; and ')}`,
  async evaluate({ file, save, checks }, grading) {
    const model = grading.also?.[save - 1];
    if (!model) return undecided(`the capture has no --also save ${save}`);
    return grading.evaluate({ kind: 'all_of', file, checks }, model);
  },
};
