// {"kind": "like_save", "save": 1, "checks": [A, B]}, for a right solution that has too little in common with the demonstration.
import type { Check, CheckKind } from '../../src/kernel/index.js';
import { undecided } from '../../src/toolkit/meaning/verdicts.js';

interface LikeSave extends Check {
  /** The capture's `--also` save of this number, from 1. */
  save?: number;
  /** Or the right attempt that `rea refine` kept under this name. */
  attempt?: string;
  checks: Check[];
}

const sayModel = ({ save, attempt }: LikeSave): string =>
  attempt === undefined ? `--also save ${save}` : `right attempt ${attempt}`;

/** All of its checks hold, with another right save as their demonstration. */
export const likeSave: CheckKind<LikeSave> = {
  name: 'like_save',
  fields: (zod, nestedCheck) => ({
    save: zod.number().int().positive().optional(),
    attempt: zod.string().optional(),
    checks: zod.array(nestedCheck).min(1),
  }),
  problem: ({ save, attempt }) =>
    (save === undefined) === (attempt === undefined) ? 'it needs exactly one of save and attempt' : undefined,
  nested: ({ checks }) => checks,
  explain: (check, explainNested) => `as in ${sayModel(check)}: ${check.checks.map(explainNested).join('; and ')}`,
  async evaluate(check, grading) {
    const { file, save = 0, attempt, checks } = check;
    const model = attempt === undefined ? grading.also?.[save - 1] : grading.kept?.get(attempt);
    if (!model) return undecided(`the capture has no ${sayModel(check)}`);
    return grading.evaluate({ kind: 'all_of', file, checks }, model);
  },
};
