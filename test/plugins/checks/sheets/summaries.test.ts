import { expect } from 'chai';
import { hasChart } from '../../../../plugins/checks/sheets/has-chart.js';
import { hasSummary } from '../../../../plugins/checks/sheets/has-summary.js';
import { element } from '../../../../src/toolkit/tree/elements.js';
import { orders, verdictOf } from './books.js';

const unitsOf = (label: string): string => `=SUMIF(A2:A5,${label},B2:B5)`;

describe('plugins/checks/sheets/has-summary', () => {
  const check = { table: 'E1:F2', range: 'F1:F2', labels: 'E1:E2' };
  const down = orders({ E1: 'Ann', F1: unitsOf('E1'), E2: 'Bo', F2: unitsOf('E2') });

  it('takes a table on its side, unless it must lie the same way', async () => {
    const across = orders({ E1: 'Ann', F1: 'Bo', E2: unitsOf('E1'), F2: unitsOf('F1') });
    expect(await verdictOf(hasSummary, check, across, down)).to.equal('pass');
    expect(await verdictOf(hasSummary, { ...check, same_way: true }, across, down)).to.match(
      /^fail: .*S!F2 is not in the column of S!E2/,
    );
  });

  it('takes a table that lies the same way in another place and order', async () => {
    const moved = orders({ F2: 'Bo', G2: unitsOf('F2'), F3: 'Ann', G3: unitsOf('F3') });
    expect(await verdictOf(hasSummary, { ...check, same_way: true }, moved, down)).to.equal('pass');
  });
});

describe('plugins/checks/sheets/has-chart', () => {
  it('pairs the points of a category that repeats', async () => {
    const plotted = { values: 'S!B2:B5', categories: 'S!A2:A5' };
    const book = orders({}, element('chart', { ...plotted, type: 'column', anchor: 'E1' }));
    expect(await verdictOf(hasChart, { ...plotted, of_summary: true }, book)).to.equal('pass');
  });
});
