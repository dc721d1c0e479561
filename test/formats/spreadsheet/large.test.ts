import { expect } from 'chai';
import { createEnvironment } from '../../../src/composition-root.js';
import { HomeDocuments } from '../../../src/grade/documents/home-documents.js';
import { memoryHome } from '../../../src/grade/documents/memory-home.js';
import type { Content, Limits } from '../../../src/kernel/index.js';
import { descendants } from '../../../src/toolkit/tree/elements.js';
import { cell, ods, row, styled, xlsx } from './workbooks.js';

const ROWS = 4000;
const lines = (line: (n: number) => string) => Array.from({ length: ROWS }, (_, n) => line(n)).join('');
const numbers = (edited = -1) =>
  `<sheetData>${lines((n) => `<row><c s="1"><v>${n === edited ? 1 : 45_000 + n}</v></c><c><v>0.${'1'.repeat(14)}</v></c></row>`)}</sheetData>`;

async function contentOf(file: string | Buffer, limits: Partial<Limits> = {}) {
  const home = memoryHome({ book: file });
  return new HomeDocuments(await createEnvironment({ limits }), home).content('book');
}

const cellsOf = async (file: string | Buffer, limits?: Partial<Limits>) =>
  descendants(((await contentOf(file, limits)) as Content).view.root, 'cell');

describe('a large sheet', () => {
  it('shares with its earlier version the cells of each unchanged row', async () => {
    const [before, after] = [await cellsOf(xlsx(numbers())), await cellsOf(xlsx(numbers(9)))];
    const fresh = after.filter((one, index) => one !== before[index]);
    expect(fresh.map(({ attributes }) => attributes.address)).to.deep.equal(['A10', 'B10']);
  });

  it('reads an unchanged row anew at another place, or under another epoch', async () => {
    const last = async (file: Buffer) => (await cellsOf(file)).at(-2)!.attributes;
    expect(await last(xlsx(numbers()))).to.include({ address: 'A4000', value: '2034-02-24' });
    expect(await last(xlsx(numbers(), 'S', '<workbookPr date1904="1"/>'))).to.include({ value: '2038-02-25' });
    await last(xlsx(numbers()));
    expect(await last(xlsx(numbers().replace('<row>', '<row/><row>')))).to.include({ address: 'A4001' });
  });

  it('reads an unchanged row anew when its style, or that of its column, has changed', async () => {
    const table = lines((n) => row(styled('bold', `name ${n}`) + cell('', 'plain')));
    const lastRow = async (file: string) => (await cellsOf(file)).slice(-2).map(({ attributes }) => attributes.bold);
    const columns = '<table:table-column table:number-columns-repeated="2" table:default-cell-style-name="bold"/>';
    expect(await lastRow(ods(table))).to.deep.equal(['true', undefined]);
    expect(await lastRow(ods(columns + table))).to.deep.equal(['true', 'true']);
    await lastRow(ods(table));
    const unbold = ods(table).replace('fo:font-weight="bold"', 'fo:font-weight="normal"');
    expect(await lastRow(unbold)).to.deep.equal([undefined, undefined]);
  });

  it('leaves the cells of its earlier version alone when it links one', async () => {
    const before = await cellsOf(xlsx(numbers()));
    const after = await cellsOf(xlsx(`${numbers()}<hyperlinks><hyperlink ref="A9" location="S!A1"/></hyperlinks>`));
    expect([before[16]!.attributes.link, after[16]!.attributes.link]).to.deep.equal([undefined, '#S!A1']);
  });

  it('is decoded up to four times the limit on elements, and all of it must be well formed', async () => {
    expect(await cellsOf(xlsx(numbers()), { elements: 6000 })).to.have.length(2 * ROWS);
    expect(await contentOf(xlsx(numbers()), { elements: 4000 })).to.have.nested.property('error.code', 'too_many');
    const broken = await contentOf(xlsx(`${numbers()}<a>`), { elements: 6000 });
    expect(broken).to.have.nested.property('error.code', 'malformed');
  });
});
