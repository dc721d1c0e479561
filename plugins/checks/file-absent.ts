// {"kind": "file_absent", "file": "Documents/draft.txt"}
import type { CheckKind } from '../../src/kernel/index.js';
import { surrogateProblem } from '../../src/toolkit/meaning/checks/problems.js';
import { failed, passed } from '../../src/toolkit/meaning/verdicts.js';
import { presenceOf } from './shared/presence.js';

export const fileAbsent: CheckKind = {
  name: 'file_absent',
  fields: () => ({}),
  problem: surrogateProblem,
  explain: ({ file }) => `${file} does not exist`,
  async evaluate({ file }, { attempt }) {
    const presence = await presenceOf(file, attempt);
    if (presence === false) return passed(`${file} does not exist`);
    return failed(`wanted nothing at ${file}, but ${presence === true ? 'the file exists' : presence.cause}`);
  },
};
