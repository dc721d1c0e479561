// {"kind": "line_count", "file": "Documents/plate.dxf", "exact": "CIRCLE", "equals": 9}
import type { Check, CheckKind } from '../../src/kernel/index.js';
import { checkedView } from '../../src/toolkit/meaning/checks/checked-view.js';
import {
  countFields,
  countProblem,
  countVerdict,
  explainCount,
  type CountComparison,
} from '../../src/toolkit/meaning/checks/counts.js';
import { preview } from '../../src/toolkit/tree/json-values.js';
import { linesProblem, NO_LINES } from './shared/lines.js';

interface LineCountCheck extends Check, CountComparison {
  exact?: string;
  contains?: string;
}

export const lineCount: CheckKind<LineCountCheck> = {
  name: 'line_count',
  fields: (zod) => ({ exact: zod.string().optional(), contains: zod.string().optional(), ...countFields(zod) }),
  problem(check) {
    if ((check.exact === undefined) === (check.contains === undefined))
      return 'it needs exactly one of exact and contains';
    return countProblem(check) ?? linesProblem(check, [check.exact ?? check.contains ?? '']);
  },
  explain: (check) => `${counted(check)} number ${explainCount(check)}`,
  async evaluate(check, { attempt }) {
    const { verdict, reading } = await checkedView(check, attempt, 'lines');
    if (verdict) return verdict;
    const { lines, truncated } = reading?.view ?? NO_LINES;
    const { exact, contains } = check;
    const matching = lines.filter((line) => (contains === undefined ? line === exact : line.includes(contains)));
    return countVerdict(check, matching.length, counted(check), truncated);
  },
};

function counted({ file, exact = '', contains }: LineCountCheck): string {
  return `the lines of ${file} that ${contains === undefined ? 'are' : 'hold'} ${preview(contains ?? exact)}`;
}
