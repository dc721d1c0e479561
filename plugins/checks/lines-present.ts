// {"kind": "lines_present", "file": "Documents/todo.txt", "lines": ["buy milk"]}
import type { CheckKind } from '../../src/kernel/index.js';
import { checkedView } from '../../src/toolkit/meaning/checks/checked-view.js';
import { preview } from '../../src/toolkit/tree/json-values.js';
import { failed, passed, undecided } from '../../src/toolkit/meaning/verdicts.js';
import { linesFields, linesProblem, theLines, type LinesCheck } from './shared/lines.js';

export const linesPresent: CheckKind<LinesCheck> = {
  name: 'lines_present',
  fields: linesFields,
  problem: (check) => linesProblem(check, check.lines),
  explain: ({ file, lines }) => `${file} has ${theLines(lines)}`,
  async evaluate(check, { attempt }) {
    const { verdict, reading } = await checkedView(check, attempt, 'lines');
    if (verdict) return verdict;
    const held = new Set(reading?.view.lines);
    const missing = check.lines.filter((line) => !held.has(line));
    if (missing.length === 0) return passed(`${check.file} has ${theLines(check.lines)}`);
    const wanted = `wanted ${theLines(missing)} in ${check.file}`;
    if (!reading) return failed(`${wanted}, but the file does not exist`);
    if (reading.view.truncated) return undecided(`${wanted}, but the view is truncated`);
    return failed(`${wanted}, found no such line${nearMiss(reading.view.lines, missing[0] ?? '')}`);
  },
};

function nearMiss(lines: readonly string[], wanted: string): string {
  const folded = wanted.trim().toLowerCase();
  const index = folded ? lines.findIndex((line) => line.toLowerCase().includes(folded)) : -1;
  return index < 0 ? '' : ` (line ${index + 1} is ${preview(lines[index] ?? '')})`;
}
