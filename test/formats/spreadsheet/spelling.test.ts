import { expect } from 'chai';
import { odfFormula } from '../../../formats/ods/formula.js';
import { canonicalFormula } from '../../../src/toolkit/sheets/formula.js';
import { canonicalNumberFormat, temporalType } from '../../../src/toolkit/sheets/number-format.js';

describe('a formula’s spelling', () => {
  const excel = {
    'sum( e2:e23 )': 'SUM(E2:E23)',
    'if(a1="a  b", 0.20, true())': 'IF(A1="a  b",0.2,TRUE)',
    "'Rates'!b1+Own!A1+'2026'!A1": "Rates!B1+A1+'2026'!A1",
    'A1:B2 B2:C3': 'A1:B2 B2:C3',
    '_xlfn.concat(#REF!,1e+3)': 'CONCAT(#REF!,1000)',
    'sum(Jan:Mar!A1)': 'SUM(Jan:Mar!A1)',
  };
  for (const [written, canonical] of Object.entries(excel)) {
    it(`makes ${written} ${canonical}`, () => expect(canonicalFormula(written, 'Own')).to.equal(canonical));
  }

  const odf = {
    'of:=SUM([.E2:.E36];[$Rates.$B$1])': 'SUM(E2:E36,Rates!$B$1)',
    'of:=IF([.A1]="[;]";{1;2|3;4})': 'IF(A1="[;]",{1,2;3,4})',
    "of:=SUM([$'a.b]: c'.A1:.B2])": "SUM('a.b]: c'!A1:B2)",
    'of:=SUM([$Jan.A1:$Mar.A1])': 'SUM(Jan:Mar!A1)',
    'of:=SUM([.B:.B])+[$#REF!.A1]': 'SUM(B:B)+#REF!',
  };
  for (const [written, canonical] of Object.entries(odf)) {
    it(`makes ${written} ${canonical}`, () => expect(odfFormula(written)).to.equal(canonical));
  }
});

describe('a number format’s spelling', () => {
  const formats: [canonical: string | undefined, type: string | undefined, ...written: string[]][] = [
    [undefined, undefined, 'General', 'GENERAL'],
    ['$#,##0.00', undefined, '"$"#,##0.00', '\\$#,##0.00', '[$$-409]#,##0.00;\\-[$$-409]#,##0.00'],
    ['0" days"', undefined, '0\\ "days"', '0" days"'],
    ['0;[red]-0', undefined, '0;[RED]\\-0', '0;[Red]"-"0'],
    ['yyyy-mm-dd', 'date', 'YYYY\\-MM\\-DD', '[$-409]yyyy-mm-dd;@'],
    ['[h]:mm', 'time', '[H]:MM'],
  ];
  for (const [canonical, type, ...written] of formats) {
    it(`is one for ${written.join(' and ')}`, () => {
      for (const code of written) expect(canonicalNumberFormat(code)).to.equal(canonical);
      expect(temporalType(canonical ?? '')).to.equal(type);
    });
  }
});
