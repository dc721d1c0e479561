// {"kind": "lines_absent", "file": "Documents/todo.txt", "lines": ["call the plumber"]}
import type { CheckKind } from '../../src/kernel/index.js';
import { checkedView } from '../../src/toolkit/meaning/checks/checked-view.js';
import { preview } from '../../src/toolkit/tree/json-values.js';
import { failed, passed, undecided } from '../../src/toolkit/meaning/verdicts.js';
import { linesFields, linesProblem, NO_LINES, theLines, type LinesCheck } from './shared/lines.js';

export const linesAbsent: CheckKind<LinesCheck> = {
  name: 'lines_absent',
  fields: linesFields,
  problem: (check) => linesProblem(check, check.lines),
  explain: ({ file, lines }) => `${file} is without ${theLines(lines)}`,
  async evaluate(check, { attempt }) {
    const { verdict, reading } = await checkedView(check, attempt, 'lines');
    if (verdict) return verdict;
    const { lines, truncated } = reading?.view ?? NO_LINES;
    const unwanted = new Set(check.lines);
    const index = lines.findIndex((line) => unwanted.has(line));
    const wanted = `wanted ${check.file} without ${theLines(check.lines)}`;
    if (index >= 0) return failed(`${wanted}, found ${preview(lines[index] ?? '')} at line ${index + 1}`);
    if (truncated) return undecided(`${wanted}, but the view is truncated`);
    return passed(`${check.file} is without ${theLines(check.lines)}`);
  },
};
