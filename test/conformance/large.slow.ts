// Files large enough to reach the safeguards that no limit can lower.
import { zipOf } from '../formats/make-files.js';
import { testVectors } from './run-vectors.js';

const GROUPS = 12;
const GROUP = 200;

/** Every line is edited but those between the groups, so more could be weighed by likeness than is rationed. */
const lines = (edit: string, last = '') => ({
  'a.txt':
    Array.from({ length: GROUPS * GROUP }, (_, n) => `order ${n} is for a lamp${n % GROUP ? edit : ''}\n`).join('') +
    last,
});
const guards = (name: string, files: Record<string, string>, expect: 'pass' | 'fail') => ({
  name,
  seed: lines(''),
  demonstration: lines(' today'),
  files,
  checks: [{ kind: 'rest_unchanged', file: 'a.txt', expect }],
});

describe('large files', () => {
  const wide = `😀${'a'.repeat(60 << 20)}`;
  testVectors([
    guards('thousands of lines edited as in the demonstration', lines(' today', '\n'), 'pass'),
    guards('and one line more', lines(' today', 'order\n'), 'fail'),
    guards('and edited otherwise', lines(' tomorrow'), 'fail'),
    {
      name: 'entries with emoji, which Python holds in four bytes a character',
      files: { 'a.zip': zipOf(['1.txt', '2.txt', '3.txt'].map((name) => ({ name, data: wide }))) },
      checks: [
        {
          kind: 'value_absent',
          file: 'a.zip',
          pointer: '/entries/[name=3.txt]/view/lines/1',
          expect: 'undecided',
          reason: 'values in all',
        },
      ],
    },
  ]);
});
