// Save As leaves Documents/copy.txt, which the seed lacks.
import type { Suggester } from '../../../src/kernel/index.js';

export const filePresenceSuggester: Suggester = {
  name: 'file-presence',
  *suggest({ path, before, after }) {
    if (!before) yield { check: { kind: 'file_present', file: path } };
    if (!after) yield { check: { kind: 'file_absent', file: path } };
  },
};
