import { entryPresenceSuggester } from '../../../../plugins/raw/suggesters/entry-presence-suggester.js';
import { testSuggester } from '../../../../src/toolkit/testing/suggester-tester.js';
import { absent, archive, draft, valueIs } from '../../../helpers/drafts.js';

const PICTURE = Buffer.from([0, 1]);

describe('plugins/suggesters/entry-presence-suggester', () => {
  testSuggester(
    entryPresenceSuggester,
    {
      draft,
      suggests: {
        'a picture that came, and one that went': {
          before: archive({ 'a.png': PICTURE }),
          after: archive({ 'b.png': PICTURE }),
          checks: [valueIs('/entries/[name=b.png]/name', 'b.png'), absent('/entries/[name=a.png]')],
        },
      },
      leaves: {
        'a picture with other bytes': {
          before: archive({ 'a.png': PICTURE }),
          after: archive({ 'a.png': Buffer.from([0, 2]) }),
        },
      },
    },
    it,
  );
});
