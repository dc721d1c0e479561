import { expect } from 'chai';
import { descendants, wholeText } from '../../../src/toolkit/tree/elements.js';
import { decodeInBoth } from '../drawings.js';
import { docx, flatOdf, testPairs } from './documents.js';

const style = (name: string, family: string, group: string, properties: string, parent = '') =>
  `<style:style style:name="${name}" style:family="${family}" style:parent-style-name="${parent}"><style:${group}-properties ${properties}/></style:style>`;
const STYLES = [
  style('bold', 'text', 'text', 'fo:font-weight="bold"'),
  style('heavy', 'text', 'text', 'fo:font-weight="700" officeooo:rsid="0a1b"'),
  style('plain', 'text', 'text', 'fo:font-weight="normal" fo:language="fr"'),
  style('lined', 'text', 'text', 'style:text-underline-style="solid"'),
  style('RED', 'text', 'text', 'fo:color="#FF0000"'),
  style('red', 'text', 'text', 'fo:color="#ff0000"'),
  style('auto', 'paragraph', 'text', 'style:use-window-font-color="true"'),
  style('new-page', 'paragraph', 'paragraph', 'fo:break-before="page"'),
  style('loop', 'paragraph', 'text', 'fo:font-size="50%"', 'loop'),
].join('');
const odt = (body: string) => flatOdf(body, STYLES);
const p = (text: string, name = '') => `<text:p text:style-name="${name}">${text}</text:p>`;
const span = (name: string, text: string) => `<text:span text:style-name="${name}">${text}</text:span>`;
const list = (...items: string[]) =>
  `<text:list>${items.map((item) => `<text:list-item>${item}</text:list-item>`).join('')}</text:list>`;
const table = (...cells: string[]) =>
  `<table:table><table:table-row>${cells.map((text) => `<table:table-cell>${p(text)}</table:table-cell>`).join('')}</table:table-row></table:table>`;
const remark = `<office:annotation>${p('Why?')}</office:annotation>`;

describe('the content view of ODT', () => {
  testPairs({
    'merges equal runs': [odt(p(span('bold', 'one two'))), odt(p(`${span('bold', 'on')}${span('heavy', 'e two')}`))],
    'takes "not bold" for unset': [odt(p('one')), odt(p(span('plain', 'one')))],
    'reads a colour in either case': [odt(p(span('RED', 'one'))), odt(p(span('red', 'one')))],
    'sees a colour over an automatic one': [odt(p('one', 'auto')), odt(p(span('red', 'one'), 'auto')), 'run colour'],
    'ignores bold on a space': [odt(p(`a ${span('bold', 'b')} c`)), odt(p(`a${span('bold', ' b ')}c`))],
    'sees an underlined space': [odt(p(`${span('lined', 'a')} b`)), odt(p(`${span('lined', 'a ')}b`)), 'run #text'],
    'keeps the only space between two spans': [odt(p('a b')), odt(p(`${span('plain', 'a')} ${span('plain', 'b')}`))],
    'sees a doubled space': [odt(p('a b')), odt(p('a <text:s/>b')), 'run #text'],
    'ignores what trails': [odt(p('a')), odt(p('a ') + p(''))],
    'sees a blank line between two': [odt(p('a') + p('b')), odt(p('a') + p('') + p('b')), 'added paragraph'],
    'takes round quotes for straight ones': [odt(p('"it\'s"')), odt(p('“it’s”'))],
    'ignores how lists are split': [odt(list(p('a'), p('b'))), odt(list(p('a')) + list(p('b')))],
    'sees an item demoted': [odt(list(p('a'), p('b'))), odt(list(p('a') + list(p('b')))), 'paragraph level'],
    'sees a page break': [odt(p('a') + p('b')), odt(p('a') + p('b', 'new-page')), 'added page_break'],
    "ignores a field's cached text": [
      odt(p('<text:page-number>1</text:page-number>')),
      odt(p('<text:page-number>2</text:page-number>')),
    ],
    'ignores where in its paragraph a comment stands': [odt(p(`a${remark}b`)), odt(p(`ab${remark}`))],
    'sees a table renamed': [odt(table('a')), odt(table('a').replace('>', ' table:name="Prices">')), 'table name'],
    'sees a cell emptied': [odt(table('a', 'b')), odt(table('a', '')), 'removed paragraph'],
    'sees a change in what it does not know': [odt('<x:thing size="1"/>'), odt('<x:thing size="2"/>'), 'other hash'],
    'survives a style that is its own parent': [odt(p('a')), odt(p('a', 'loop')), 'run font_size'],
  });

  it('refuses repeat counts that would fill memory', async () => {
    const repeated = (inner: string) =>
      `<table:table><table:table-row table:number-rows-repeated="999"><table:table-cell table:number-columns-repeated="99">${inner}</table:table-cell></table:table-row></table:table>`;
    const results = await decodeInBoth([odt(p('<text:s text:c="999999999"/>a')), odt(repeated(repeated(p('a'))))]);
    expect(results.map(({ error }) => error)).to.deep.equal(['too_many', 'too_many']);
  });
});

const r = (text: string, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const wp = (runs: string, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;
const mark = (kind: string) => `<w:r><w:fldChar w:fldCharType="${kind}"/></w:r>`;
const STRONG = { styles: '<w:style w:type="paragraph" w:styleId="S"><w:rPr><w:b/></w:rPr></w:style>' };

describe('the content view of DOCX', () => {
  testPairs({
    'merges runs across spelling marks': [docx(wp(r('4 weeks'))), docx(wp(`${r('4')}<w:proofErr/>${r(' weeks')}`))],
    'reads bold from a style': [docx(wp(r('a', '<w:b/>'))), docx(wp(r('a'), '<w:pStyle w:val="S"/>'), STRONG)],
    "lets a run undo its style's bold": [
      docx(wp(r('a'))),
      docx(wp(r('a', '<w:b w:val="0"/>'), '<w:pStyle w:val="S"/>'), STRONG),
    ],
    'reads both kinds of page break alike': [
      docx(wp(r('a')) + wp('<w:r><w:br w:type="page"/></w:r>') + wp(r('b'))),
      docx(wp(r('a')) + wp(r('b'), '<w:pageBreakBefore/>')),
    ],
    'reads both kinds of field alike': [
      docx(wp(`<w:fldSimple w:instr="PAGE">${r('1')}</w:fldSimple>`)),
      docx(
        wp(`${mark('begin')}<w:r><w:instrText> PAGE </w:instrText></w:r>${mark('separate')}${r('7')}${mark('end')}`),
      ),
    ],
    'sees that a change is tracked': [docx(wp(r('a'))), docx(wp(`<w:ins>${r('a')}</w:ins>`)), 'run change'],
  });

  it('reads a footnote that refers to itself once', async () => {
    const reference = '<w:r><w:footnoteReference w:id="1"/></w:r>';
    const footnotes = `<w:footnote w:id="1">${wp(r('note') + reference)}</w:footnote>`;
    const [tree] = await decodeInBoth([docx(wp(r('a') + reference), { footnotes })]);
    expect(wholeText(tree!)).to.equal('anote');
  });

  it('refuses a document whose styles are damaged', async () => {
    const [result] = await decodeInBoth([docx(wp(r('a')), { styles: '<w:style>' })]);
    expect(result!.error).to.equal('malformed');
  });
});

const abw = (body: string) =>
  `<?xml version="1.0"?><abiword xml:space="preserve"><section>\n${body}\n</section></abiword>`;

describe('the content view of ABW', () => {
  testPairs({
    'ignores ids, empty runs and restated defaults': [
      abw('<p xid="1">a b</p>'),
      abw('<p xid="7" style="Normal">a <c props="font-weight:normal; font-size:12pt">b</c><c></c></p>'),
    ],
    'sees italics': [abw('<p>a</p>'), abw('<p><c props="font-style:italic">a</c></p>'), 'run italic'],
  });

  it("leaves a list item's label out of its text", async () => {
    const item = '<p listid="9" level="1" props="list-style:Numbered List"><field type="list_label"/><c>\tRope</c></p>';
    const [paragraph] = descendants((await decodeInBoth([abw(item)]))[0]!, 'paragraph');
    expect(paragraph!.attributes).to.include({ role: 'list item', list: 'number', level: '1' });
    expect(wholeText(paragraph!)).to.equal('Rope');
  });
});
