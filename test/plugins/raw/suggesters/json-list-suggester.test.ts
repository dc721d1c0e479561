import { jsonListSuggester } from '../../../../plugins/raw/suggesters/json-list-suggester.js';
import { testSuggester } from '../../../../src/toolkit/testing/suggester-tester.js';
import { archive, draft, json, valueIs } from '../../../helpers/drafts.js';

const LONG = ['a'.repeat(2000)];

describe('plugins/suggesters/json-list-suggester', () => {
  testSuggester(
    jsonListSuggester,
    {
      draft,
      suggests: {
        'a list of words whole': { ...json({ t: ['a'] }, { t: ['a', 'b'] }), checks: [valueIs('/t', ['a', 'b'])] },
        'a position, where the list is the whole file': { ...json(['a'], ['a', 'b']), checks: [valueIs('/1', 'b')] },
      },
      leaves: {
        'members that a field names': json({ t: [{ id: 'a', n: 1 }] }, { t: [{ id: 'a', n: 2 }] }),
        'a position in an archive': {
          before: archive({ 'a.json': JSON.stringify(LONG) }),
          after: archive({ 'a.json': JSON.stringify([...LONG, 'b']) }),
        },
      },
    },
    it,
  );
});
