import { expect } from 'chai';
import { cellsCompute } from '../../../../plugins/checks/sheets/cells-compute.js';
import { resultsAgree } from '../../../../plugins/checks/sheets/results-agree.js';
import { element } from '../../../../src/toolkit/tree/elements.js';
import { orders, sheet, verdictOf, withSheet } from './books.js';

const computes = (formula: string, entered: string | number | Record<string, string>, fields = {}) =>
  verdictOf(cellsCompute, { range: 'E2', formula, ...fields }, orders({ E2: entered }), orders({ E2: formula }));

describe('plugins/checks/sheets/cells-compute', () => {
  for (const [wanted, other] of [
    ['=B2*0.19', '=0.19*$B2'],
    ['=SUM(B2:B5)', '=SUM(B:B)'],
    ['=IF(B2>5,"big","small")', '=IF(B2<=5,"small","big")'],
    ['=COUNTIF(B2:B5,">=5")', '=SUMPRODUCT(--(B2:B5>4))'],
    ['=SUMIF(A2:A5,"Ann",B2:B5)', '=SUMPRODUCT((A2:A5="ann")*B2:B5)'],
    ['=VLOOKUP("Bo",A2:C5,3,FALSE)', '=INDEX(C2:C5,MATCH("Bo",A2:A5,0))'],
  ] as const)
    it(`takes ${other} for ${wanted}`, async () => expect(await computes(wanted, other)).to.equal('pass'));

  for (const [wanted, other] of [
    ['=B2*C2', '=B2*2.5'],
    ['=B2*C2', '=7.5'],
    ['=SUM(B2:B5)', '=SUM(B2:B4)'],
    ['=MAX(B2:B5)', '=MAX(B3:B5)'],
    ['=IF(B2>5,"big","small")', '=IF(B2>=5,"big","small")'],
    ['=COUNTIF(A2:A5,"Ann")', '=COUNTIF(A2:A4,"Ann")'],
  ] as const)
    it(`tells ${other} from ${wanted}, though they agree today`, async () =>
      expect(await computes(wanted, other)).to.match(/^fail: .*once its inputs change, S!E2 has/));

  it('wants a formula, and the function that is named', async () => {
    expect(await computes('=B2*C2', 7.5)).to.match(/^fail: .*S!E2 holds the number 7.5, with no formula$/);
    expect(await computes('=SUM(B2:B3)', '=B2+B3', { functions: ['SUM'] })).to.match(/^fail: .*with no SUM$/);
  });

  it('computes precedents, defined names and array formulas', async () => {
    const check = { range: 'E2:E3', formula: '=B2*C2' };
    const named = orders(
      { E2: '=F2*1', F2: '=FIRST*C2', E3: '=C3*B3' },
      element('name', { name: 'first', formula: 'S!$B$2' }),
    );
    expect(await verdictOf(cellsCompute, check, named)).to.equal('pass');
    expect(await verdictOf(cellsCompute, check, orders({ E2: { formula: '=B2:B3*C2:C3', array: 'E2:E3' } }))).to.equal(
      'pass',
    );
  });

  for (const look of [
    { number_format: ';;;' },
    { number_format: '"999"' },
    { color: '#ffffff' },
    { font_size: '1' },
  ] as Record<string, string>[])
    it(`fails a result under ${JSON.stringify(look)}`, async () =>
      expect(await computes('=B2*C2', { formula: '=B2*C2', result: '7.5', ...look })).to.match(/^fail/));

  it('is undecided on a cycle, an unbounded function and a formula past the budget', async () => {
    expect(await computes('=B2*C2', '=E2+1')).to.match(/^undecided: .*refers to itself/);
    expect(await computes('=B2*C2', '=SUM(SEQUENCE(1000000,1000))')).to.match(/^undecided: .*uses SEQUENCE/);
    const costly = orders({ E2: '=SUMPRODUCT(F:F*9:9)', XFD900000: 1 });
    expect(await verdictOf(cellsCompute, { range: 'E2', formula: '=B2*C2' }, costly)).to.match(/^undecided: .*steps/);
  });

  it('finds a new table under another name, at another cell and in another order', async () => {
    const total = (label: string) => `=SUMIF(S!A:A,${label},S!B:B)`;
    const shown = withSheet(orders(), sheet('Totals', { A1: 'Ann', B1: total('A1'), A2: 'Bo', B2: total('A2') }));
    const attempt = (first: string) =>
      withSheet(orders(), sheet('Mine', { C3: 'Bo', D3: total(first), C4: 'Ann', D4: total('C4') }));
    const check = {
      sheet: 'Totals',
      range: 'B1:B2',
      formula: total('A1'),
      any_name: true,
      anywhere: true,
      any_order: true,
    };
    expect(await verdictOf(cellsCompute, check, attempt('C3'), shown)).to.equal('pass');
    expect(await verdictOf(cellsCompute, check, attempt('C4'), shown)).to.match(/^fail/);
    expect(await verdictOf(cellsCompute, { ...check, any_name: false }, attempt('C3'), shown)).to.match(
      /no sheet "Totals"/,
    );
  });
});

describe('plugins/checks/sheets/results-agree', () => {
  const stored = (result: string, units = 3) => orders({ B2: units, E2: { formula: '=B2*C2', result } });

  it('passes a result that is true, or absent', async () => {
    expect(await verdictOf(resultsAgree, {}, stored('10', 4), stored('7.5'))).to.equal('pass');
    expect(await verdictOf(resultsAgree, {}, orders({ E2: '=B2*C2' }), stored('7.5'))).to.equal('pass');
  });

  it('fails a forged one', async () =>
    expect(await verdictOf(resultsAgree, {}, stored('0'), stored('7.5'))).to.equal(
      'fail: in book, S!E2 shows 0, but its formula =B2*C2 gives 7.5',
    ));
});
