// A drawing gains four circles: the line CIRCLE is at both ends, and its count goes from 5 to 9.
import type { DiffRule } from '../../../src/kernel/index.js';

export const linesDiff: DiffRule<'lines'> = {
  name: 'lines',
  shape: 'lines',
  compare(seed, end) {
    const [before, after] = [countsOf(seed?.lines), countsOf(end?.lines)];
    const line_counts = [...after].flatMap(([line, count]) => {
      const was = before.get(line) ?? count;
      return was === count ? [] : [{ line, before: was, after: count }];
    });
    return {
      kind: 'lines',
      added: [...after.keys()].filter((line) => !before.has(line)),
      removed: [...before.keys()].filter((line) => !after.has(line)),
      line_counts,
    };
  },
};

function countsOf(lines: readonly string[] = []): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  return counts;
}
