import { testVectors } from '../../conformance/run-vectors.js';
import type { Vector } from '../../conformance/vector.js';
import { cell, formula, gnumeric, ods, row, sheetData, styled, xlsx } from './workbooks.js';

type File = string | Buffer;

const pointer = (sheet: string, rest: string) =>
  `/root/children/[name=sheet][@name=${sheet.replaceAll('~', '~0').replaceAll('/', '~1')}]/children/[name=cell][@address=A1]/attributes/${rest}`;
const holds = (sheet: string, field: string, value: unknown, expect: string, more = {}) => ({
  kind: 'value_equals',
  file: 'book',
  view: 'content',
  pointer: pointer(sheet, field),
  value,
  expect,
  ...more,
});
const reads = (name: string, book: File, ...checks: object[]) => ({ name, files: { book }, checks }) as Vector;

/** With `reason`, the attempt is damage that the guard must name so. */
function guards(name: string, seed: File, attempt: File, reason?: string, expect = reason ? 'fail' : 'pass') {
  const guard = { kind: 'rest_unchanged', file: 'book', expect, reason };
  return {
    name,
    seed: { book: seed },
    demonstration: { book: seed },
    files: { book: attempt },
    checks: [guard],
  } as Vector;
}

describe('faults that other spreadsheet graders have shipped', () => {
  const NAME = `Q1/2, "Jo's"`;
  const named = holds(NAME, 'formula', `='a/b, "c''s"'!A1`, 'pass');
  const isZero = (expect: string) => holds('S', 'value', 0, expect, { tolerance: 0 });
  const sum = ods(row(formula('SUM([.B1:.B2])', 3)));
  const view = (attributes: string, pane: string) =>
    xlsx(`<sheetViews><sheetView ${attributes}><pane ySplit="1" state="frozen" ${pane}/></sheetView></sheetViews>`);
  const shape = (text: string) => `<draw:rect svg:x="1cm" svg:y="1cm"><text:p>${text}</text:p></draw:rect>`;
  const shapes = (...texts: string[]) => ods(`<table:shapes>${texts.map(shape).join('')}</table:shapes>`);

  testVectors([
    reads('a comma, quote or slash in an ODS sheet’s name', ods(row(formula(`[$'a/b, "c''s"'.A1]`)), NAME), named),
    reads('the same in XLSX', xlsx(sheetData(`<c><f>'a/b, "c''s"'!A1</f></c>`), NAME), named),
    reads('the same in Gnumeric', gnumeric(`<gnm:Cell Row="0" Col="0">='a/b, "c\\'s"'!A1</gnm:Cell>`, NAME), named),
    guards('a formula with no cached result is no damage', sum, ods(row(formula('SUM([.B1:.B2])')))),
    guards('nor is a stale result', sum, ods(row(formula('SUM([.B1:.B2])', 99)))),
    guards('nor are spaces or case in a formula', sum, ods(row(formula('sum( [.B1:.B2] )', 3)))),
    guards(
      'a value pasted over its formula is',
      sum,
      ods(row(cell('office:value-type="float" office:value="3"', '3'))),
      'S!A1',
    ),
    reads(
      '$0.00 as shown is 0',
      ods(row(cell('office:value-type="currency" office:value="0.0"', '$0.00'))),
      isZero('pass'),
    ),
    reads(
      'of a cell stored twice, the last shows',
      xlsx(sheetData('<c r="A1"><v>0</v></c><c r="A1"><v>7</v></c>')),
      isZero('fail'),
      holds('S', 'value', 7, 'pass', { tolerance: 0 }),
    ),
    reads('an empty cell is not 0', ods(row(styled('red'))), isZero('fail')),
    reads('an empty value is not 0', xlsx(sheetData('<c><v/></c>')), isZero('fail')),
    reads('NaN is not 0', xlsx(sheetData('<c><v>NaN</v></c>')), isZero('fail')),
    reads('an error is not 0', xlsx(sheetData('<c t="e"><v>#N/A</v></c>')), isZero('fail')),
    reads('an expected empty value is a verdict', ods(row(cell('', 'x'))), holds('S', 'value', '', 'fail')),
    reads(
      'a space between two formatted words is kept',
      ods(
        row('<table:table-cell><text:p><text:span>a</text:span> <text:span>b</text:span></text:p></table:table-cell>'),
      ),
      holds('S', 'value', 'a b', 'pass'),
    ),
    guards('#FF0000 is #ff0000', ods(row(styled('red', 'x'))), ods(row(styled('RED', 'x')))),
    guards('"not bold" is unset in ODS', ods(row(cell('', 'x'))), ods(row(styled('normal', 'x')))),
    guards('and in XLSX', xlsx(sheetData('<c><v>1</v></c>')), xlsx(sheetData('<c s="3"><v>1</v></c>'))),
    guards('bold is not', xlsx(sheetData('<c><v>1</v></c>')), xlsx(sheetData('<c s="2"><v>1</v></c>')), 'bold of S!A1'),
    guards(
      'scrolling and zooming are no change',
      view('', 'topLeftCell="A2"'),
      view('zoomScale="85"', 'topLeftCell="A90"'),
    ),
    guards('an extra last shape is seen', shapes('a', 'b'), shapes('a', 'b', 'b'), 'was added'),
    guards('and a missing one', shapes('a', 'b'), shapes('a'), 'was removed'),
    guards('a sheet that was cut short is not an empty one', xlsx(''), xlsx('<sheetData>'), 'sheet.xml', 'undecided'),
  ]);
});
