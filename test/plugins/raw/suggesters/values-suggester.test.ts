import { valuesSuggester } from '../../../../plugins/raw/suggesters/values-suggester.js';
import { testSuggester } from '../../../../src/toolkit/testing/suggester-tester.js';
import { absent, archive, at, children, draft, json, numberIs, valueIs } from '../../../helpers/drafts.js';

const layers = (name: string) => `<l name="${name}" src="0.png"/><l name="Paper" src="1.png"/>`;

describe('plugins/suggesters/values-suggester', () => {
  testSuggester(
    valuesSuggester,
    {
      draft,
      suggests: {
        'values changed, then added, then removed': {
          ...children('<a r="1" c="1"/>', '<a n="1" c="2"/>'),
          checks: [valueIs(at('a', '@c'), '2'), valueIs(at('a', '@n'), '1'), absent(at('a', '@r'))],
        },
        'a decimal as a number': {
          ...children('<a x="10"/>', '<a x="146.83"/>'),
          checks: [numberIs(at('a', '@x'), 146.83)],
        },
        "a decimal's spelling, where the seed is as close": {
          ...children('<a x="146.8301"/>', '<a x="146.83"/>'),
          checks: [valueIs(at('a', '@x'), '146.83')],
        },
        'a new name, and that the old one names nothing': {
          ...children(layers('Untitled'), layers('Sun')),
          checks: [valueIs(at('l[@src=0.png]', '@name'), 'Sun'), absent(at('l[@name=Untitled]'))],
        },
        'a JSON value added whole through its members': {
          ...json({ a: 1 }, { a: 1, b: { c: 0.5, d: [], e: {} } }),
          checks: [valueIs('/b/c', 0.5), valueIs('/b/d', []), valueIs('/b/e', {})],
        },
        'an entry added whole through its members': {
          before: archive({ a: 'x' }),
          after: archive({ a: 'x', 'b.json': '{"c":1}' }),
          checks: [valueIs('/entries/[name=b.json]/view/c', 1)],
        },
        'a key': {
          before: '[A]\nx=1\ny=1\n',
          after: '[A]\nx=2\n',
          checks: [valueIs('/groups/A/x', '2'), absent('/groups/A/y')],
        },
      },
      leaves: {
        'an attribute that only position reaches': children('<a><b x="1"/></a><a/>', '<a><b x="2"/></a><a/>'),
        'a run in a checked paragraph': children('<p>A <c s="1">B</c></p>', '<p>A <c s="2">C</c></p>'),
        'an id that was only drawn anew': children(
          `${layers('6f1c2a9e-3b7d-11ef-8c55-0242ac120002')}<t>a</t>`,
          `${layers('7a1c2a9e-3b7d-11ef-8c55-0242ac120002')}<t>b</t>`,
        ),
      },
    },
    it,
  );
});
