import { treeDiff } from '../../../../plugins/raw/diff-rules/tree-diff.js';
import { testDiffRule } from '../../../../src/toolkit/testing/diff-rule-tester.js';
import { at, children, diffBench, xml } from '../../../helpers/drafts.js';

const numbered = (...jobs: string[]) => jobs.map((job, n) => `<t id="${n + 1}" do="${job}"/>`).join('');
const ITEMS = [...'abcdef'].map((item) => `<i>${item}</i>`).join('');
/** So many that they are left unparsed. */
const rows = (write: (n: number) => string) => Array.from({ length: 4000 }, (_, n) => write(n)).join('');
const row = (attributes: string, n: number) => `<row ${attributes}><cell>the same few words in row ${n}</cell></row>`;
const swapped = (n: number) => ({ 5: 3000, 3000: 5 })[n] ?? n;

describe('plugins/diff-rules/tree-diff', () => {
  testDiffRule(
    treeDiff,
    {
      ...diffBench,
      reports: {
        'a member by its selector, wherever it now stands': {
          ...children('<P name="R" v="4"/>', '<P name="H"/><P name="R" v="5"/>'),
          finds: [`added ${at('P[@name=H]')}`, `changed ${at('P[@name=R]', '@v')}`],
        },
        'by an attribute that is the same at both ends': {
          ...children('<op memo="Vet" n="1"/><op memo="Gas" n="2"/>', '<op memo="Pet" n="1"/><op memo="Gas" n="2"/>'),
          finds: [`changed ${at('op[@n=1]', '@memo')}`],
        },
        'by position where nothing names it': {
          ...children('<r>a</r><r>b</r>', '<r>a</r><r>c</r>'),
          finds: [`changed ${at(1, 0)} by position`],
        },
        'an insertion among unnamed members as one': {
          ...children('<r>a</r><r>b</r>', '<r>new</r><r>a</r><r>b</r>'),
          finds: [`added ${at(0)} by position`],
        },
        'the likelier of two unnamed members as edited': {
          ...children('<r>buy six eggs</r>', '<r>call Ann</r><r>buy ten eggs</r>'),
          finds: [`added ${at(0)} by position`, `changed ${at(1, 0)} by position`],
        },
        'a move': {
          ...children('<g id="a"/><g id="b"/><g id="c"/>', '<g id="b"/><g id="c"/><g id="a"/>'),
          finds: [`moved ${at(2)} by position`],
        },
        'a rename': {
          ...children(
            '<l name="A" src="0.png"/><l name="B" src="1.png"/>',
            '<l name="Sun" src="0.png" selected="true"/><l name="B" src="1.png"/>',
          ),
          finds: [`changed ${at('l[@src=0.png]', '@name')}`, `added ${at('l[@src=0.png]', '@selected')}`],
        },
        'no rename where more than the name differs': {
          ...children('<l name="A" src="0.png" x="1"/><l name="B"/>', '<l name="Sun" src="0.png" x="2"/><l name="B"/>'),
          finds: [`added ${at('l[@name=Sun]')}`, `removed ${at('l[@name=A]')}`],
        },
        'one insertion where ids follow position': {
          ...children(numbered('Plan', 'Paint'), numbered('Plan', 'Sand', 'Paint')),
          finds: [`added ${at('t[@do=Sand]')}`, `changed ${at('t[@do=Paint]', '@id')}`],
        },
        'one removal where ids follow position': {
          ...children(numbered('Plan', 'Sand', 'Paint'), numbered('Plan', 'Paint')),
          finds: [`changed ${at('t[@do=Paint]', '@id')}`, `removed ${at('t[@do=Sand]')}`],
        },
        'ids that run through nested members': {
          ...children(
            '<t id="1" do="A"><t id="2" do="B"/></t><t id="3" do="C"/>',
            '<t id="1" do="A"><t id="2" do="B"/><t id="3" do="N"/></t><t id="4" do="C"/>',
          ),
          finds: [`added ${at('t[@do=A]', 't[@do=N]')}`, `changed ${at('t[@do=C]', '@id')}`],
        },
        'an appended id as identity': {
          ...children(numbered('Plan', 'Paint'), numbered('Plan', 'Paint', 'Rest')),
          finds: [`added ${at('t[@id=3]')}`],
        },
        'swapped values with their ids as identity': {
          ...children(numbered('Plan', 'Paint'), numbered('Paint', 'Plan', 'Rest')),
          finds: [`changed ${at('t[@id=1]', '@do')}`, `changed ${at('t[@id=2]', '@do')}`, `added ${at('t[@id=3]')}`],
        },
        'frames whose ids were drawn anew as the same frames': {
          ...children('<f ItemID="900001"/><f ItemID="900002"/>', '<f ItemID="800001"/><f ItemID="800002"/>'),
          finds: [`changed ${at(0, '@ItemID')} by position`, `changed ${at(1, '@ItemID')} by position`],
        },
        'a list that gained an id as the same list': {
          ...children(`<ul>${ITEMS}</ul><ul/>`, `<ul id="x">${ITEMS}<i>g</i></ul><ul/>`),
          finds: [`added ${at(0, '@id')} by position`, `added ${at(0, 6)} by position`],
        },
        'numbered rows of a large document as edited in place, but not one that is only spelled otherwise': {
          ...children(
            rows((n) => row(`r="n${n}"`, n)),
            rows((n) => row(n === 70 ? "r='n70'" : `r="n${n}"`, swapped(n))),
          ),
          finds: [5, 3000].map((n) => `changed ${at(`row[@r=n${n}]`, 'cell', 0)}`),
        },
        'like rows of a large document as moved': {
          ...children(
            rows((n) => row('r="any"', n)),
            rows((n) => row('r="any"', swapped(n))),
          ),
          finds: [3000, 5].map((n) => `moved ${at(n)} by position`),
        },
        'another root': { before: xml('<a/>'), after: xml('<b/>'), finds: ['added /root', 'removed /root'] },
      },
      ignores: {
        'the order of attributes': children('<a x="1" y="2"/>', '<a y="2" x="1"/>'),
        'layout between elements': children(
          '<g xml:space="preserve"> <a/></g>',
          '<g xml:space="preserve">\n  <a/>\n</g>',
        ),
      },
    },
    it,
  );
});
