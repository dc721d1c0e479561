import { linesSuggester } from '../../../../plugins/raw/suggesters/lines-suggester.js';
import { testSuggester } from '../../../../src/toolkit/testing/suggester-tester.js';
import { draft } from '../../../helpers/drafts.js';

describe('plugins/suggesters/lines-suggester', () => {
  testSuggester(
    linesSuggester,
    {
      draft,
      suggests: {
        'new and lost lines': {
          before: 'eggs\ntea\n',
          after: 'eggs\n\nmilk\n',
          checks: [
            { kind: 'lines_present', lines: ['milk'] },
            { kind: 'lines_absent', lines: ['tea'] },
          ],
        },
        'no line that holds a stamp': {
          before: 'eggs\n',
          after: 'eggs\nmilk\nSaved 2026-11-05T09:20:31\n09:20:31\n',
          checks: [{ kind: 'lines_present', lines: ['milk'] }],
        },
        'the lost line where eleven came': {
          before: 'tea\n',
          after: [...'abcdefghijk'].join('\n'),
          checks: [{ kind: 'lines_absent', lines: ['tea'] }],
        },
      },
      leaves: {
        'a line that only occurs more often': { before: 'a\n', after: 'a\na\n' },
        'a deleted file': { before: 'a\n' },
      },
    },
    it,
  );
});
