import { recordFieldsSuggester } from '../../../../plugins/raw/suggesters/record-fields-suggester.js';
import { testSuggester } from '../../../../src/toolkit/testing/suggester-tester.js';
import { at, children, draft, numberIs, textHolds, textIs } from '../../../helpers/drafts.js';

const ENTRY = 'entry[@id=13]';
const added = (fields: string) => children('<entry id="1"/>', `<entry id="1"/><entry id="13">${fields}</entry>`);

describe('plugins/suggesters/record-fields-suggester', () => {
  testSuggester(
    recordFieldsSuggester,
    {
      draft,
      suggests: {
        'each field that the user entered': {
          ...added(
            '<id>13</id><title>Salt</title><note> </note><at>2026-11-05T09:20:31</at><cdate><year>2026</year><day>5</day></cdate><price>9.50</price>',
          ),
          checks: [textIs(at(ENTRY, 'title'), 'Salt'), numberIs(at(ENTRY, 'price', 0), 9.5)],
        },
        'a date that the user entered in parts': {
          ...added('<birthday><year>1990</year><day>5</day></birthday>'),
          checks: [textIs(at(ENTRY, 'birthday'), '19905')],
        },
        'five at most': {
          ...added([...'abcdef'].map((tag) => `<${tag}_>x</${tag}_>`).join('')),
          checks: [...'abcde'].map((tag) => textIs(at(ENTRY, `${tag}_`), 'x')),
        },
        'repeated fields by their selectors': {
          ...added('<field name="a">A</field><field name="b">B</field>'),
          checks: [textIs(at(ENTRY, 'field[@name=a]'), 'A'), textIs(at(ENTRY, 'field[@name=b]'), 'B')],
        },
        'repeated fields that nothing names': {
          ...added('<field>A</field><field>B</field>'),
          checks: [textHolds(at(ENTRY), 'A'), textHolds(at(ENTRY), 'B')],
        },
      },
      leaves: { 'a paragraph of runs': children('<p xid="1"/>', '<p xid="1"/><p xid="2"><c>A</c><c>B</c></p>') },
    },
    it,
  );
});
