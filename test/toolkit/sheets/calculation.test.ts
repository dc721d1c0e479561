import { expect } from 'chai';
import { cellName, positionsIn } from '../../../src/toolkit/sheets/addresses.js';
import { Steps } from '../../../src/toolkit/sheets/computing/budget.js';
import { Calculation } from '../../../src/toolkit/sheets/computing/calculation.js';
import { shiftFormula } from '../../../src/toolkit/sheets/formula.js';
import { Workbook } from '../../../src/toolkit/sheets/workbook.js';
import { element } from '../../../src/toolkit/tree/elements.js';

const sheetOf = (name: string, first: number) =>
  element(
    'sheet',
    { name },
    [...positionsIn({ top: 0, left: 0, bottom: 3, right: 2 })].map(({ row, column }, index) =>
      element('cell', { address: cellName(row, column), value: String(first + index), type: 'number' }),
    ),
  );

describe('a calculation', () => {
  const book = new Workbook(element('workbook', {}, [sheetOf('S', 1), sheetOf('T', 100)]));
  const places = [...positionsIn({ top: 0, left: 4, bottom: 4, right: 5 })];

  for (const formula of [
    'A1*B1-T!A1',
    '-A1%&"x"&$C$2&A$1',
    'A1*$C$2+T!$B1-A$2',
    'SUM(A1:A1,$B$1:B1)',
    'IF(A1>4,SUM(A1,B2),ISBLANK(B2))',
    'ROW()*100+COLUMN()+ROW(A1)/10+COLUMN(B1)/100',
    'SUMIF(A1,">4",B1)+COUNTIF(A1,7)+INDEX(B1,1,1)',
    'IFERROR(1/(A1-4),CHOOSE(1,T!B1))',
    'LET(x,A1,x*x+B1)',
  ])
    it(`gives each copy of ${formula} what it gives that copy alone, in any order`, () => {
      const results = (calculation: () => Calculation, order = places) =>
        order.map((at) => calculation().evaluate(shiftFormula(formula, at.row, at.column - 4), book.sheet('S')!, at));
      const alone = results(() => new Calculation(book, new Steps()));
      const [down, up] = [new Calculation(book, new Steps()), new Calculation(book, new Steps())];
      expect(results(() => down)).to.deep.equal(alone);
      expect(results(() => up, places.toReversed())).to.deep.equal(alone.toReversed());
    });
});
