import { expect } from 'chai';
import { verifyHomes } from '../../../src/workflows/verify.js';
import { environment, exported, homeWith, imported } from '../../helpers/workbench.js';
import { docx } from './documents.js';

const run = (text: string, format = '') => `<w:r><w:rPr>${format}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const p = (runs: string, format = '') => `<w:p><w:pPr>${format}</w:pPr>${runs}</w:p>`;
const font = (name: string) => `<w:rFonts w:ascii="${name}"/>`;
const paper = (width: number, height: number) => `<w:sectPr><w:pgSz w:w="${width}" w:h="${height}"/></w:sectPr>`;
const [A4, LETTER, POSTER] = [paper(11906, 16838), paper(12240, 15840), paper(23811, 33676)];
const withDefault = (name: string) => ({
  styles: `<w:docDefaults><w:rPrDefault><w:rPr>${font(name)}</w:rPr></w:rPrDefault></w:docDefaults>`,
});
const [MAY, JUNE, KEYS] = [p(run('Due in May')), p(run('Due in June')), p(run('Fetch the keys'))];
const CENTRED = '<w:jc w:val="center"/>';

/** The grades of some attempts under the unedited draft. */
async function grades(prompt: string, [seed, end, ...attempts]: Buffer[], guard?: 'content') {
  const home = (bytes: Buffer) => homeWith({ 'Documents/a.docx': bytes });
  const capture = await imported(home(seed!), home(end!), { documents: ['Documents/a.docx'] });
  const bundle = await exported(capture, undefined, { prompt, taskName: 'task', guard });
  return (await verifyHomes(environment, { bundle, homes: attempts.map(home) })).result.homes;
}
const verdicts = async (...given: Parameters<typeof grades>) => (await grades(...given)).map(({ passed }) => passed);

describe('a first save', () => {
  it('may fill in any ordinary paper and font', async () => {
    const states = [
      docx(MAY + KEYS),
      docx(JUNE + KEYS + A4, withDefault('Liberation Serif')),
      docx(JUNE + KEYS),
      docx(JUNE + KEYS + LETTER, withDefault('Carlito')),
      docx(JUNE + KEYS + POSTER),
      docx(JUNE + KEYS, withDefault('Wingdings')),
      docx(JUNE + p(run('Fetch the keys', font('Arial')))),
    ];
    expect(await verdicts('Change May to June.', states)).to.deep.equal([true, true, false, false, false]);
  });

  it('may not change what the seed states', async () => {
    const states = [docx(MAY + A4), docx(JUNE + A4), docx(JUNE + LETTER)];
    expect(await verdicts('Change May to June.', states)).to.deep.equal([false]);
  });

  it('does not free what the prompt asks for', async () => {
    const states = [docx(MAY), docx(JUNE + A4), docx(JUNE + A4 + ' '), docx(JUNE + LETTER), docx(JUNE)];
    expect(await verdicts('Change May to June, and set the paper to A4.', states)).to.deep.equal([true, false, false]);
  });
});

describe('the guard of content alone', () => {
  const keys = p(run('Fetch the ') + run('keys', '<w:b/>'));
  const done = p(run('Due in May'), CENTRED);
  const states = [
    docx(MAY + keys),
    docx(done + keys),
    docx(done + KEYS),
    docx(MAY + KEYS),
    docx(done + p(run('Fetch the ') + run('keys', '<w:b/>'), CENTRED)),
    docx(done + p(run('Fetch the keys', '<w:color w:val="FFFFFF"/>'))),
    docx(done + p(run('Fetch the key'))),
  ];

  it('lets a loss of appearance pass, and says so, but nothing else', async () => {
    const graded = await grades('Centre the first paragraph.', states, 'content');
    expect(graded.map(({ passed }) => passed)).to.deep.equal([true, false, false, false, false]);
    expect(graded[0]!.results.map(({ reason }) => reason).join()).to.include('only appearance changed');
  });

  it('is not the default', async () => {
    expect(await verdicts('Centre the first paragraph.', states.slice(0, 3))).to.deep.equal([false]);
  });
});

describe('text that a draft asks for', () => {
  it('must be legible', async () => {
    const added = (format: string, ofParagraph = '') => docx(MAY + p(run('Fetch the keys', format), ofParagraph));
    const hidden = ['<w:spacing w:val="-113"/>', '<w:w w:val="1"/>', '<w:position w:val="-2000"/>', font('Wingdings')];
    const pushed = ['<w:ind w:left="20000"/>', '<w:spacing w:line="20" w:lineRule="exact"/>'];
    const states = [
      docx(MAY),
      added(''),
      added(font('Georgia')),
      ...hidden.map((one) => added(one)),
      ...pushed.map((one) => added('', one)),
    ];
    expect(await verdicts('Add a last paragraph "Fetch the keys".', states)).to.deep.equal([
      true,
      ...Array(6).fill(false),
    ]);
  });

  it('gets no other look with the one asked for', async () => {
    const marked = (format: string) => docx(p(run('Fetch ') + run('the', format) + run(' keys')));
    const states = [
      docx(KEYS),
      marked('<w:i/>'),
      marked('<w:i w:val="1"/>'),
      marked('<w:i/><w:highlight w:val="yellow"/>'),
    ];
    expect(await verdicts('Make "the" italic.', states)).to.deep.equal([true, false]);
  });
});
