import { cellName, columnName, type Area } from './addresses.js';
import { formulaTokens } from './formula.js';
import type { Placed } from './workbook.js';

type Test = (cell: string, operands: string[], range: string) => string;

const compared =
  (operator: string): Test =>
  // Calc orders a text only against a text.
  (cell, [operand]) =>
    `AND(ISTEXT(${cell})=ISTEXT(${operand}),${cell}${operator}(${operand}))`;
const between: Test = (cell, [low, high]) =>
  `AND(NOT(ISTEXT(${cell})),${cell}>=MIN(${low},${high}),${cell}<=MAX(${low},${high}))`;
const contains: Test = (cell, [text]) => `ISNUMBER(SEARCH(${text},${cell}))`;
const not =
  (test: Test): Test =>
  (...parts) =>
    `NOT(${test(...parts)})`;
const ranked =
  (pick: string, operator: string, isShare: boolean): Test =>
  (cell, [count], range) => {
    const rank = isShare ? `MAX(1,INT(COUNT(${range})*${count}/100))` : `MIN(${count},COUNT(${range}))`;
    return `AND(ISNUMBER(${cell}),${cell}${operator}${pick}(${range},${rank}))`;
  };
const averaged =
  (operator: string): Test =>
  (cell, _, range) =>
    `AND(ISNUMBER(${cell}),${cell}${operator}AVERAGE(${range}))`;
const isBlank: Test = (cell) => `LEN(TRIM(${cell}))=0`;
const isError: Test = (cell) => `ISERROR(${cell})`;

const TESTS = new Map<string, Test>([
  ['formula', (_, operands) => operands.join(',')],
  ['=', (cell, [operand]) => `${cell}=(${operand})`],
  ['<>', (cell, [operand]) => `${cell}<>(${operand})`],
  ...['<', '<=', '>', '>='].map((operator) => [operator, compared(operator)] as const),
  ['between', between],
  ['not-between', not(between)],
  ['contains-text', contains],
  ['not-contains-text', not(contains)],
  ['begins-with', (cell, [text]) => `LEFT(${cell},LEN(${text}))=${text}`],
  ['ends-with', (cell, [text]) => `RIGHT(${cell},LEN(${text}))=${text}`],
  ['duplicate', (cell, _, range) => `AND(${cell}<>"",COUNTIF(${range},${cell})>1)`],
  ['unique', (cell, _, range) => `AND(${cell}<>"",COUNTIF(${range},${cell})=1)`],
  ['top', ranked('LARGE', '>=', false)],
  ['bottom', ranked('SMALL', '<=', false)],
  ['top-percent', ranked('LARGE', '>=', true)],
  ['bottom-percent', ranked('SMALL', '<=', true)],
  ['above-average', averaged('>')],
  ['below-average', averaged('<')],
  ['above-equal-average', averaged('>=')],
  ['below-equal-average', averaged('<=')],
  ['contains-blanks', isBlank],
  ['not-contains-blanks', not(isBlank)],
  ['contains-errors', isError],
  ['is-error', isError],
  ['not-contains-errors', not(isError)],
  ['is-no-error', not(isError)],
]);

/** A conditional format's test as a formula for its first cell. A colour scale, a bar or an icon set has none. */
export function conditionFormula({ area, attributes: { test = '', formula = '' } }: Placed): string | undefined {
  return TESTS.get(test)?.(cellName(area.top, area.left), operandsOf(formula), anchored(area));
}

/** Splits at the commas outside brackets. */
export function operandsOf(formula: string): string[] {
  const operands = [''];
  let depth = 0;
  for (const token of formulaTokens(formula)) {
    depth += Number(token === '(' || token === '{') - Number(token === ')' || token === '}');
    if (token === ',' && depth === 0) operands.push('');
    else operands[operands.length - 1] += token;
  }
  return operands;
}

function anchored({ top, left, bottom, right }: Area): string {
  return `$${columnName(left)}$${top + 1}:$${columnName(right)}$${bottom + 1}`;
}
