import { removedElementSuggester } from '../../../../plugins/raw/suggesters/removed-element-suggester.js';
import { testSuggester } from '../../../../src/toolkit/testing/suggester-tester.js';
import { absent, at, children, draft } from '../../../helpers/drafts.js';

describe('plugins/suggesters/removed-element-suggester', () => {
  testSuggester(
    removedElementSuggester,
    {
      draft,
      suggests: {
        'that its selector names nothing': {
          ...children('<o name="A"/><o name="B"/>', '<o name="A"/>'),
          checks: [absent(at('o[@name=B]'))],
        },
        'a line break in a checked paragraph': {
          ...children('<p>A<br/>B</p>', '<p>A B</p>'),
          checks: [absent(at('p', 'br'))],
        },
      },
      leaves: {
        'a run in a checked paragraph': children('<p>A<c>B</c></p>', '<p>A</p>'),
        'one of two alike': children('<a/><a/>', '<a/>'),
      },
    },
    it,
  );
});
