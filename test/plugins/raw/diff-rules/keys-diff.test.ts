import { keysDiff } from '../../../../plugins/raw/diff-rules/keys-diff.js';
import { testDiffRule } from '../../../../src/toolkit/testing/diff-rule-tester.js';
import { diffBench } from '../../../helpers/drafts.js';

describe('plugins/diff-rules/keys-diff', () => {
  testDiffRule(
    keysDiff,
    {
      ...diffBench,
      reports: {
        'a key by its group': {
          before: '[A]\nT=30\n[B]\nT=30\n',
          after: '[A]\nT=30\n[B]\nT=45\n',
          finds: ['changed /groups/B/T'],
        },
        'a new group by its keys': {
          before: '[A]\nx=1\n',
          after: '[B]\na/b=1\n',
          finds: ['added /groups/B/a~1b', 'removed /groups/A/x'],
        },
        'an empty group': { before: '[A]\nx=1\n', after: '[A]\nx=1\n[B]\n', finds: ['added /groups/B'] },
      },
      ignores: { 'order and comments': { before: '[A]\nx=1\ny=2\n', after: '[A]\n# both\ny=2\nx=1\n' } },
    },
    it,
  );
});
