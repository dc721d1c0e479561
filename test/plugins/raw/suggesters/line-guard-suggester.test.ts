import { lineGuardSuggester } from '../../../../plugins/raw/suggesters/line-guard-suggester.js';
import { testSuggester } from '../../../../src/toolkit/testing/suggester-tester.js';
import { draft } from '../../../helpers/drafts.js';

describe('plugins/suggesters/line-guard-suggester', () => {
  testSuggester(
    lineGuardSuggester,
    {
      draft,
      suggests: {
        'the items beside it with the same marker': {
          before: 'Jobs\n[ ] Pack\n[*] Book\n\n[ ] Elsewhere\n',
          after: 'Jobs\n[ ] Pack\n[*] Book\n[ ] Call\n\n[ ] Elsewhere\n',
          checks: [{ kind: 'lines_present', lines: ['[ ] Pack'] }],
        },
        'the four nearest lines with words': {
          before: 'far\none\ntwo\n12\n\nsix\nten\n',
          after: 'far\none\ntwo\n12\nnew\n\nsix\nten\n',
          checks: [{ kind: 'lines_present', lines: ['one', 'two', 'six', 'ten'] }],
        },
      },
      leaves: { 'lines with no words': { before: '1\n2\n', after: '1\n2\n3\n' } },
    },
    it,
  );
});
