import { expect } from 'chai';
import { createEnvironment } from '../../src/composition-root.js';
import { firstOtherPage } from '../../src/desktop/drawing/compare-pages.js';
import { drawDocuments } from '../../src/desktop/drawing/draw-documents.js';
import type { Check } from '../../src/kernel/index.js';
import { auditTask } from '../../src/workflows/audit.js';
import { zipOf } from '../formats/make-files.js';
import { BEFORE_MILK, ADD_MILK, environment, imported, WITH_MILK } from '../helpers/workbench.js';

const FILE = 'Documents/terms.docx';
const MAIN = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';

/** `shown` and `unseen` are properties of its text that the content view is made not to know. */
function terms(day: string, { shown = '', unseen = '' } = {}): Buffer {
  const type = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml';
  const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument';
  return zipOf([
    {
      name: '[Content_Types].xml',
      data: `<Types xmlns="${PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/word/document.xml" ContentType="${type}"/></Types>`,
    },
    {
      name: '_rels/.rels',
      data: `<Relationships xmlns="${PACKAGE}/relationships"><Relationship Id="r1" Type="${relation}" Target="word/document.xml"/></Relationships>`,
    },
    {
      name: 'word/document.xml',
      data: `<w:document xmlns:w="${MAIN}"><w:body><w:p><w:r><w:t>${day}</w:t></w:r></w:p><w:p><w:r><w:rPr>${shown}${unseen}</w:rPr><w:t>Keys &amp; locks</w:t></w:r></w:p></w:body></w:document>`,
    },
  ]);
}

describe('drawing documents with their application', function () {
  this.timeout(300_000);

  it('draws with Inkscape, and tells another drawing from another spelling', async () => {
    const svg = (fill: string) => ({
      name: 'a b.svg',
      bytes: Buffer.from(
        `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><rect width="9" height="9" fill="${fill}"/></svg>`,
      ),
    });
    const [red, same, blue] = await drawDocuments(
      environment.registry.find('profile', 'inkscape')!,
      ['red', '#f00', 'blue'].map(svg),
    );
    expect(red).to.have.length(1);
    expect([firstOtherPage(red!, same!), firstOtherPage(red!, blue!)]).to.deep.equal([undefined, 1]);
  });

  it('lets LibreOffice find what a content view misses, and a check on what nobody sees', async () => {
    const profile = environment.registry.find('profile', 'libreoffice')!;
    const rules = [{ rule: 'drop' as const, at: 'run', fields: ['font_size'] }];
    const purblind = await createEnvironment({
      plugins: [{ profile: [{ ...profile, documents: [{ file: '*.docx', rules }] }] }],
    });
    const end = terms('Tuesday', { shown: '<w:sz w:val="48"/>', unseen: '<w:kern w:val="200"/>' });
    const capture = await imported({ [FILE]: terms('Monday') }, { [FILE]: end }, { app: 'libreoffice' });
    const checks: Check[] = [
      { kind: 'text_contains', file: FILE, view: 'content', pointer: '/root', value: 'Tuesday' },
      { kind: 'stored_value', file: FILE, element: 'kern', attribute: 'val', value: '200', equals: 1 },
    ];
    const task = { name: 'terms', prompt: 'Change Monday to "Tuesday".', checks };
    const { result } = await auditTask(purblind, { capture, task, render: true });
    const drawn = result.findings.filter((finding) => finding.drawn).map(({ code, what }) => `${code}: ${what}`);
    expect(drawn).to.include.members([
      'wrong_state_accepted: <w:sz> was not added, and LibreOffice draws page 1 otherwise',
      'right_state_rejected: <w:kern> was not added, and LibreOffice draws it the same',
    ]);
  });

  it('says so where no profile can draw the file', async () => {
    const capture = await imported(BEFORE_MILK, WITH_MILK);
    const { limitations } = await auditTask(environment, { capture, task: ADD_MILK, render: true });
    expect(limitations.join()).to.include('was not drawn: no profile has a "render"');
  });
});
