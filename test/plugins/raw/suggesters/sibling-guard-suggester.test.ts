import { siblingGuardSuggester } from '../../../../plugins/raw/suggesters/sibling-guard-suggester.js';
import { testSuggester } from '../../../../src/toolkit/testing/suggester-tester.js';
import { at, children, draft, json, textIs, valueIs } from '../../../helpers/drafts.js';

const task = (name: string, work: string, type = 'normal') => `<t name="${name}" work="${work}" type="${type}"/>`;
const tasks = (work: string, type?: string) => task('A', '1') + task('B', '2') + task('C', work, type) + task('D', '5');

describe('plugins/suggesters/sibling-guard-suggester', () => {
  testSuggester(
    siblingGuardSuggester,
    {
      draft,
      suggests: {
        "the check's field on the two nearest siblings": {
          ...children(tasks('4'), tasks('9')),
          checks: [valueIs(at('t[@name=B]', '@work'), '2'), valueIs(at('t[@name=D]', '@work'), '5')],
        },
        "a field that varies, where the siblings share the check's": {
          ...children(tasks('4'), tasks('4', 'milestone')),
          checks: [valueIs(at('t[@name=B]', '@work'), '2'), valueIs(at('t[@name=D]', '@work'), '5')],
        },
        'the text of a like paragraph': {
          ...children('<p xid="1">A</p><p xid="2">B</p>', '<p xid="1">A</p><p xid="2">C</p>'),
          checks: [textIs(at('p[@xid=1]'), 'A')],
        },
        "a JSON member's field": {
          ...json(
            [
              { id: 'a', n: 1 },
              { id: 'b', n: 2 },
            ],
            [
              { id: 'a', n: 1 },
              { id: 'b', n: 3 },
            ],
          ),
          checks: [valueIs('/[id=a]/n', 1)],
        },
      },
      leaves: {
        'siblings that only position pairs': children(
          '<t name="A" w="1"/><t w="2"/><t w="2"/>',
          '<t name="A" w="3"/><t w="2"/><t w="2"/>',
        ),
        'a sibling that only a renumbered id pairs': children(
          '<t n="A" w="1.5"/><t ItemID="7" w="1.5"/><t w="1.5"/>',
          '<t n="A" w="3.5"/><t ItemID="7" w="1.5"/><t w="1.5"/>',
        ),
        'a sibling whose field changed too': children(
          '<t name="A" w="1"/><t name="B" w="2"/>',
          '<t name="A" w="3"/><t name="B" w="4"/>',
        ),
      },
    },
    it,
  );
});
