import { lineCountSuggester } from '../../../../plugins/raw/suggesters/line-count-suggester.js';
import { testSuggester } from '../../../../src/toolkit/testing/suggester-tester.js';
import { draft } from '../../../helpers/drafts.js';

describe('plugins/suggesters/line-count-suggester', () => {
  testSuggester(
    lineCountSuggester,
    {
      draft,
      suggests: {
        'a line with a letter': {
          before: '0\nCIRCLE\n',
          after: '0\nCIRCLE\n0\nCIRCLE\n',
          checks: [{ kind: 'line_count', exact: 'CIRCLE', equals: 2 }],
        },
      },
      leaves: { 'a new line': { before: 'a\n', after: 'a\nb\n' } },
    },
    it,
  );
});
