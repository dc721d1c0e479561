// A drawing gains four holes, and the line CIRCLE now occurs 9 times. A line such as " 10" is only a group code.
import type { Suggester } from '../../../src/kernel/index.js';

export const lineCountSuggester: Suggester = {
  name: 'line-count',
  *suggest({ path, difference }) {
    if (difference?.kind !== 'lines') return;
    for (const { line, after } of difference.line_counts)
      if (/\p{L}/u.test(line)) yield { check: { kind: 'line_count', file: path, exact: line, equals: after } };
  },
};
