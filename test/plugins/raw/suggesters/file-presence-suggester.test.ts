import { filePresenceSuggester } from '../../../../plugins/raw/suggesters/file-presence-suggester.js';
import { testSuggester } from '../../../../src/toolkit/testing/suggester-tester.js';
import { draft } from '../../../helpers/drafts.js';

describe('plugins/suggesters/file-presence-suggester', () => {
  testSuggester(
    filePresenceSuggester,
    {
      draft,
      suggests: {
        'a created file': { after: 'a', checks: [{ kind: 'file_present' }] },
        'a deleted file': { before: 'a', checks: [{ kind: 'file_absent' }] },
      },
      leaves: { 'an edited file': { before: 'a', after: 'b' } },
    },
    it,
  );
});
