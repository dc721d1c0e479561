// {"kind": "file_present", "file": "Documents/report.pdf"}
import type { CheckKind } from '../../src/kernel/index.js';
import { surrogateProblem } from '../../src/toolkit/meaning/checks/problems.js';
import { failed, passed } from '../../src/toolkit/meaning/verdicts.js';
import { presenceOf } from './shared/presence.js';

export const filePresent: CheckKind = {
  name: 'file_present',
  fields: () => ({}),
  problem: surrogateProblem,
  explain: ({ file }) => `${file} exists`,
  async evaluate({ file }, { attempt }) {
    const presence = await presenceOf(file, attempt);
    if (presence === true) return passed(`${file} exists`);
    return failed(`wanted the file ${file}, but ${presence ? presence.cause : 'it does not exist'}`);
  },
};
