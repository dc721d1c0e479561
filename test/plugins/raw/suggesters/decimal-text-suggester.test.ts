import { decimalTextSuggester } from '../../../../plugins/raw/suggesters/decimal-text-suggester.js';
import { testSuggester } from '../../../../src/toolkit/testing/suggester-tester.js';
import { at, children, draft, numberIs, valueIs } from '../../../helpers/drafts.js';

describe('plugins/suggesters/decimal-text-suggester', () => {
  testSuggester(
    decimalTextSuggester,
    {
      draft,
      suggests: {
        'a cell by its number': {
          ...children('<c>11.4</c>', '<c>12.8500000000000000003</c>'),
          checks: [numberIs(at('c', 0), 12.85)],
        },
        'its spelling, where the seed is as close': {
          ...children('<c>1.0001</c>', '<c>1.0002</c>'),
          checks: [valueIs(at('c', 0), '1.0002')],
        },
      },
      leaves: {
        'an integer': children('<c>1</c>', '<c>2</c>'),
        'a run in a sentence': children('<p>Pay <b>1.5</b></p>', '<p>Pay <b>2.5</b></p>'),
      },
    },
    it,
  );
});
