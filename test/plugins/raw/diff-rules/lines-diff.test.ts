import { linesDiff } from '../../../../plugins/raw/diff-rules/lines-diff.js';
import { testDiffRule } from '../../../../src/toolkit/testing/diff-rule-tester.js';
import { diffBench } from '../../../helpers/drafts.js';

describe('plugins/diff-rules/lines-diff', () => {
  testDiffRule(
    linesDiff,
    {
      ...diffBench,
      reports: {
        'each line once': { before: 'a\nb\n', after: 'a\nc\nc\n', finds: ['added "c"', 'removed "b"'] },
        'a count': { before: 'CIRCLE\n', after: 'CIRCLE\nCIRCLE\n', finds: ['count "CIRCLE" 1 to 2'] },
        'a created file': { after: 'a\n', finds: ['added "a"'] },
      },
      ignores: { 'line ends': { before: 'a\nb\n', after: 'a\r\nb\r\n' } },
    },
    it,
  );
});
