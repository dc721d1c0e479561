import { expect } from 'chai';
import type { Element } from '../../../src/kernel/index.js';
import {
  cell,
  decodeInBoth,
  differences,
  fixture,
  formula,
  gnumeric,
  members,
  ods,
  row,
  sheetData,
  styled,
  xlsx,
} from './workbooks.js';

type File = string | Buffer;

/** Makes a test of each file, whose members of one tag must be just these. */
function testMembers(tag: string, cases: Record<string, [file: File, ...expected: object[]]>) {
  let trees: Element[];
  before(async () => (trees = await decodeInBoth(Object.values(cases).map(([file]) => file))));
  Object.entries(cases).forEach(([title, [, ...expected]], index) => {
    it(title, () => {
      expect(trees[index]!.name).to.equal('workbook');
      expect(members(trees[index]!, tag)).to.deep.equal(expected);
    });
  });
}

describe('a workbook’s cells', () => {
  testMembers('cell', {
    'have addresses through repeats': [
      ods(row(cell(), 2) + row(cell() + cell('table:number-columns-repeated="2"', 'x'))),
      { address: 'B3', value: 'x', type: 'text' },
      { address: 'C3', value: 'x', type: 'text' },
    ],
    'keep spaces and lines as typed': [
      ods(row(cell('', 'a <text:s text:c="2"/>b</text:p><text:p>c'))),
      { address: 'A1', value: 'a   b\nc', type: 'text' },
    ],
    'take their column’s style': [
      ods('<table:table-column table:default-cell-style-name="bold"/>' + row(cell('', 'x'))),
      { address: 'A1', value: 'x', type: 'text', bold: 'true' },
    ],
    'hold 15 digits of a number': [
      gnumeric(
        '<gnm:Cell Row="0" Col="0" ValueType="40">12.8500000000000000003</gnm:Cell><gnm:Cell Row="0" Col="1" ValueType="40">1000000000000005</gnm:Cell>',
      ),
      { address: 'A1', value: '12.85', type: 'number' },
      { address: 'B1', value: '1000000000000010', type: 'number' },
    ],
    'read a serial number as a date': [
      xlsx(sheetData('<c s="1"><v>46085.5</v></c>')),
      { address: 'A1', value: '2026-03-04T12:00:00', type: 'date', number_format: 'm/d/yyyy' },
    ],
    'count dates from 1904 where the file does': [
      xlsx(sheetData('<c s="1"><v>1</v></c>'), 'S', '<workbookPr date1904="1"/>'),
      { address: 'A1', value: '1904-01-02', type: 'date', number_format: 'm/d/yyyy' },
    ],
    'expand a shared formula in XLSX': [
      xlsx(sheetData('<c><f t="shared" si="0">LOG10(A2)+$A2&amp;"A2"</f></c><c><f t="shared" si="0"/></c>')),
      { address: 'A1', formula: '=LOG10(A2)+$A2&"A2"' },
      { address: 'B1', formula: '=LOG10(B2)+$A2&"A2"' },
    ],
    'expand a shared formula in Gnumeric': [
      gnumeric(
        '<gnm:Cell Row="0" Col="0" ExprID="1">=sum(B:B,C$1:C2)</gnm:Cell><gnm:Cell Row="1" Col="1" ExprID="1"/>',
      ),
      { address: 'A1', formula: '=SUM(B:B,C$1:C2)' },
      { address: 'B2', formula: '=SUM(C:C,D$1:D3)' },
    ],
    'tell a text that starts with = from a formula': [
      gnumeric('<gnm:Cell Row="0" Col="0" ValueType="60">=1</gnm:Cell>'),
      { address: 'A1', value: '=1', type: 'text' },
    ],
    'are not centred by merging alone': [
      ods(row(cell('table:style-name="middle" table:number-columns-spanned="2"', 'x'))),
      { address: 'A1', value: 'x', type: 'text' },
    ],
  });
});

describe('the formatting of empty cells', () => {
  const column = { range: 'A:A', fill: '#ff0000' };
  testMembers('format', {
    'is one range however it is cut up': [
      ods(row(styled('red') + styled('RED', '', 2)) + row(styled('red', '', 3), 4)),
      { range: 'A1:C5', fill: '#ff0000' },
    ],
    'covers a million rows without expanding them': [ods(row(styled('red'), 1_048_576)), column],
    'comes from a column in XLSX': [xlsx('<cols><col min="1" max="1" style="4"/></cols>'), column],
    'reaches the edge of a smaller sheet': [
      gnumeric(
        '',
        'S',
        `<gnm:Styles><gnm:StyleRegion startCol="0" startRow="0" endCol="0" endRow="65535">
        <gnm:Style Shade="1" Back="FFFF:0:0"/></gnm:StyleRegion></gnm:Styles>`,
      ),
      column,
    ],
    'has a hole where a cell sets its own': [
      xlsx('<sheetData><row customFormat="1" s="4"><c r="B1" s="0"/></row></sheetData>'),
      { range: 'A1', fill: '#ff0000' },
      { range: 'C1:XFD1', fill: '#ff0000' },
    ],
    'stays whole when one cell is filled in': [
      ods(row(styled('red', 'x') + styled('red'))),
      { range: 'A1:B1', fill: '#ff0000' },
    ],
    'shows a font that no filled cell has': [ods(row(styled('bold', '', 16_384))), { range: '1:1', bold: 'true' }],
    'leaves out a font that only runs on from filled cells': [
      ods(row(styled('bold', 'x') + styled('bold', '', 16_383))),
    ],
  });
});

describe('a workbook with most features', () => {
  let [scripted, savedXlsx, savedOds, flat, savedGnumeric]: Element[] = [];
  before(async () => {
    const names = [
      'scripted.xlsx',
      'saved-by-calc.xlsx',
      'saved-by-calc.ods',
      'saved-by-calc.fods',
      'saved-by-gnumeric.gnumeric',
    ];
    [scripted, savedXlsx, savedOds, flat, savedGnumeric] = await decodeInBoth(names.map(fixture));
  });

  it('shows them', () => {
    const first = (tag: string) => members(scripted!, tag)[0];
    expect(first('sheet')).to.include({
      frozen_at: 'B2',
      orientation: 'landscape',
      print_range: 'A1:F9',
      print_titles: '1:1',
    });
    expect(first('cell')).to.include({ value: 'Item', bold: 'true', fill: '#336699', border_top: 'medium #ff0000' });
    expect(first('validation')).to.include({ range: 'G2:G4', allow: 'list', formula: '"Yes,No"' });
    expect(first('condition')).to.include({ range: 'D2:D4', test: '>', formula: '2', fill: '#ffc7ce' });
    expect(first('filter')).to.include({ range: 'A1:F1', criteria: 'A=Flour; A=Salt' });
    expect(first('chart')).to.include({ type: 'column', title: 'Quantities', values: 'Orders!B2:B4' });
    expect(first('comment')).to.deep.equal({ address: 'B2', value: 'Check this' });
    expect(first('name')).to.deep.equal({ name: 'Rate', formula: 'Orders!$C$3' });
    expect(first('merge')).to.deep.equal({ range: 'A8:C8' });
    expect(first('row')).to.deep.equal({ address: '1', height: '30' });
    expect(first('property')).to.deep.equal({ name: 'title', value: 'Orders 2026' });
  });

  it('gains only a default paper size when Calc first saves it', () => {
    expect(differences(scripted!, savedXlsx!)).to.deep.equal(['paper of Old was not set, is "a4"']);
  });

  it('is the same zipped or flat', () => expect(differences(savedOds!, flat!)).to.deep.equal([]));

  it('differs as ODS only in measures that Calc converts, and in the view that a conversion loses', () => {
    const fields = differences(scripted!, savedOds!).map((said) => said.split(' ')[0]);
    expect(new Set(fields)).to.have.keys('margins', 'column_width', 'width', 'frozen_at', 'grid');
  });

  it('reads alike as a Gnumeric file', () => {
    for (const tag of ['format', 'merge', 'row', 'column', 'validation', 'comment', 'name', 'property']) {
      const inFirstSheet = (root: Element) =>
        members(['name', 'property'].includes(tag) ? root : (root.children[0] as Element), tag);
      expect(inFirstSheet(savedGnumeric!), tag).to.have.deep.members(inFirstSheet(scripted!));
    }
    expect(members(savedGnumeric!, 'condition')).to.deep.include({
      range: 'A2:A4',
      test: 'formula',
      formula: 'B2>1',
      color: '#ff0000',
    });
    expect(members(savedGnumeric!, 'image')[0]!.hash).to.equal(members(scripted!, 'image')[0]!.hash);
  });
});

describe('a workbook that asks for too much', () => {
  it('is refused with the limit’s code', async () => {
    const files = [
      ods(row(cell('table:number-columns-repeated="16384"', 'x'), 1_048_576)),
      ods(row(cell('table:number-columns-repeated="99999999999999999999"', 'x'))),
      ods(row(cell('', 'x'.repeat(1_000_000)), 100_000)),
      ods(row(cell('', 'a<text:s text:c="999999999"/>'))),
      xlsx(sheetData('<c><f t="array" ref="A:XFD">1</f></c>')),
      xlsx('<hyperlinks><hyperlink ref="A:XFD" location="A1"/></hyperlinks>'),
    ];
    expect((await decodeInBoth(files)).map(({ error }) => error)).to.deep.equal(files.map(() => 'too_many'));
  });

  it('may repeat an empty row without end', async () => {
    const [tree] = await decodeInBoth([
      ods(row(formula('1')) + row(cell('table:number-columns-repeated="16384"'), 999_999_999)),
    ]);
    expect(members(tree!, 'cell')).to.have.length(1);
  });
});
