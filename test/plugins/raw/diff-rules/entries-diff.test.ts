import { entriesDiff } from '../../../../plugins/raw/diff-rules/entries-diff.js';
import { testDiffRule } from '../../../../src/toolkit/testing/diff-rule-tester.js';
import { archive, diffBench, xml } from '../../../helpers/drafts.js';

describe('plugins/diff-rules/entries-diff', () => {
  testDiffRule(
    entriesDiff,
    {
      ...diffBench,
      reports: {
        'a change inside an entry': {
          before: archive({ 'a/b.xml': xml('<a x="1"/>') }),
          after: archive({ 'a/b.xml': xml('<a x="2"/>') }),
          finds: ['changed /entries/[name=a~1b.xml]/view/root/attributes/x'],
        },
        'entries that came and went': {
          before: archive({ a: 'x' }),
          after: archive({ b: 'x' }),
          finds: ['added /entries/[name=b]', 'removed /entries/[name=a]'],
        },
        'an entry with no view by its hash': {
          before: archive({ a: Buffer.from([0, 1]) }),
          after: archive({ a: Buffer.from([0, 2]) }),
          finds: ['changed /entries/[name=a]/sha256'],
        },
      },
      ignores: {
        'the order of entries, and folders': {
          before: archive({ a: 'x', b: 'y' }),
          after: archive({ b: 'y', 'c/': '', a: 'x' }),
        },
      },
    },
    it,
  );
});
