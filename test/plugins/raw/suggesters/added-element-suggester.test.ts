import { addedElementSuggester } from '../../../../plugins/raw/suggesters/added-element-suggester.js';
import { testSuggester } from '../../../../src/toolkit/testing/suggester-tester.js';
import { at, children, draft, numberIs, valueIs } from '../../../helpers/drafts.js';

const GAS = '<op wording="Gas" amount="-20"/>';

describe('plugins/suggesters/added-element-suggester', () => {
  testSuggester(
    addedElementSuggester,
    {
      draft,
      suggests: {
        'its attributes, best first': {
          ...children(
            GAS,
            `${GAS}<op wording="Vet" amount="-68.4" payee="9" at="2026-11-05T09:20:31" selected="true" stamp="1793870431"/>`,
          ),
          checks: [valueIs(at('op[@wording=Vet]', '@payee'), '9'), numberIs(at('op[@wording=Vet]', '@amount'), -68.4)],
        },
        'six at most, and no identifier': {
          ...children(GAS, `${GAS}<op name="n" id="7" ${[...'abcdefg'].map((key) => `${key}="x"`).join(' ')}/>`),
          checks: [...'abcefg'].map((key) => valueIs(at('op[@name=n]', `@${key}`), 'x')),
        },
        "that it exists, where it copies a sibling's defaults": {
          ...children(
            '<t name="A" work="1" type="n"/>',
            '<t name="A" work="1" type="n"/><t name="B" work="1" type="n"/>',
          ),
          checks: [valueIs(`${at('t[@name=B]')}/name`, 't')],
        },
        'that it exists, where it is in no list': {
          ...children('', '<grid size="5" unit="mm"/>'),
          checks: [valueIs(`${at('grid')}/name`, 'grid')],
        },
        'an image in a checked paragraph': {
          ...children('<p>A</p>', '<p>B<image/></p>'),
          checks: [valueIs(`${at('p', 'image')}/name`, 'image')],
        },
      },
      leaves: {
        'a run in a checked paragraph': children('<p>A</p>', '<p>A<c bold="1">B</c></p>'),
        'an element that only position names': children('<a/><a/>', '<a/><a/><a/>'),
      },
    },
    it,
  );
});
