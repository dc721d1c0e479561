import { wholeTextSuggester } from '../../../../plugins/raw/suggesters/whole-text-suggester.js';
import { testSuggester } from '../../../../src/toolkit/testing/suggester-tester.js';
import { at, children, draft, textIs } from '../../../helpers/drafts.js';

const MDATE = '<mdate><year>2026</year><month>12</month></mdate>';
const album = (year: string, rest: string) => `<e id="1"><year>${year}</year>${rest}</e><e id="2"/>`;
const sheet = (text: string) =>
  `<table table:name="Q1 Sales"><row><cell><p>x</p></cell></row><row><cell><p>${text}</p></cell></row></table>`;

describe('plugins/suggesters/whole-text-suggester', () => {
  testSuggester(
    wholeTextSuggester,
    {
      draft,
      suggests: {
        'the paragraph of a run': {
          ...children('<p xid="3">At 2:00.</p><p xid="4"/>', '<p xid="3">At <c>3:30</c>.</p><p xid="4"/>'),
          checks: [textIs(at('p[@xid=3]'), 'At 3:30.')],
        },
        'the paragraph of a run that an attribute names': {
          ...children('<p><c s="b">A</c><c s="i">B</c></p>', '<p><c s="b">A</c><c s="i">C</c></p>'),
          checks: [textIs(at('p'), 'AC')],
        },
        'the nearest ancestor that an attribute names': {
          ...children(
            '<text id="a"><tspan>Spring</tspan></text><text id="b"/>',
            '<text id="a"><tspan>Autumn</tspan></text><text id="b"/>',
          ),
          checks: [textIs(at('text[@id=a]'), 'Autumn')],
        },
        'the ancestor that its tag names, around unnamed elements': {
          ...children(
            '<VBox a="x"><Text><t>A</t></Text><Text><t>B</t></Text></VBox>',
            '<VBox a="x"><Text><t>A</t></Text><Text><t>C</t></Text></VBox>',
          ),
          checks: [textIs(at('VBox'), 'AC')],
        },
        'the sheet above its rows, by its own attribute': {
          ...children(sheet('a'), sheet('b')),
          checks: [textIs(at('table[@table:name=Q1 Sales]'), 'xb')],
        },
        'the whole of free text that gains a line': {
          ...children('<note>eggs</note>', '<note>eggs\nmilk</note>'),
          checks: [textIs(at('note'), 'eggs\nmilk')],
        },
        'a new paragraph of runs': {
          ...children('<p xid="1">A</p>', '<p xid="1">A</p><p xid="2"><c>B</c></p>'),
          checks: [textIs(at('p[@xid=2]'), 'B')],
        },
        'new runs that split a sentence': {
          ...children('<n id="1"/>', '<n id="1"/><n id="2"><r>Meet </r><link>Monday</link></n>'),
          checks: [textIs(at('n[@id=2]'), 'Meet Monday')],
        },
        'the list that lost an unnamed record': {
          ...children('<l><r><n>Ann</n></r><r><n>Bo</n></r></l>', '<l><r><n>Bo</n></r></l>'),
          checks: [textIs(at('l'), 'Bo')],
        },
        'the list whose unnamed members were sorted': {
          ...children('<l><r>b</r><r>a</r></l>', '<l><r>a</r><r>b</r></l>'),
          checks: [textIs(at('l'), 'ab')],
        },
        'the field, where its record holds a stamped date': {
          ...children(album('1978', MDATE), album('1979', MDATE)),
          checks: [textIs(at('e[@id=1]', 'year'), '1979')],
        },
        'the field, where its record holds noise': {
          ...children(album('1978', '<zoom>1</zoom>'), album('1979', '<zoom>2</zoom>')),
          checks: [textIs(at('e[@id=1]', 'year'), '1979')],
        },
        'text without its layout': {
          ...children(
            '<g xml:space="preserve">\n <t>a</t>\n <t>b</t></g>',
            '<g xml:space="preserve">\n <t>a</t>\n <t>c</t></g>',
          ),
          checks: [{ ...textIs(at('g'), 'a c'), normalize_whitespace: true }],
        },
      },
      leaves: {
        'a named record added': children('<e id="1"><t>A</t></e>', '<e id="1"><t>A</t></e><e id="2"><t>B</t></e>'),
        'a named record removed': children('<e id="1"><t>A</t></e><e id="7"><t>B</t></e>', '<e id="1"><t>A</t></e>'),
        'an unnamed record added': children('<r><n>Ann</n></r>', '<r><n>Ann</n></r><r><n>Ines</n></r>'),
        'a decimal': children('<cell>1.5</cell>', '<cell>2.5</cell>'),
        'the same text in other runs': children('<p>Do not open</p>', '<p>Do <b>not</b> open</p>'),
        'text past 2,000 characters': children('<p>a</p>', `<p>${'b'.repeat(2001)}</p>`),
      },
    },
    it,
  );
});
