// todo.txt gains "buy milk" and loses "buy eggs".
import type { Suggester } from '../../../src/kernel/index.js';
import { looksLikeTime } from '../../../src/toolkit/meaning/noise/index.js';
import { isBlank } from '../../../src/toolkit/tree/running-text.js';

/** More than this is a rewrite, whose lines say little of the edit. */
const MOST_LINES = 10;

export const linesSuggester: Suggester = {
  name: 'lines',
  *suggest({ path, difference }, context) {
    if (difference?.kind !== 'lines') return;
    const isStamp = (line: string): boolean => looksLikeTime(line) && !!context.noiseAt({ trail: [], after: line });
    for (const [kind, changed] of [
      ['lines_present', difference.added],
      ['lines_absent', difference.removed],
    ] as const) {
      if (changed.length > MOST_LINES) continue;
      const lines = changed.filter((line) => !isBlank(line) && !isStamp(line) && context.accepts(line));
      if (lines.length > 0) yield { check: { kind, file: path, lines } };
    }
  },
};
