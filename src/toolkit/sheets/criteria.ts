import { parseDecimal } from '../text/numbers.js';
import { columnIndex } from './addresses.js';
import { shownText } from './shown-numbers.js';
import { serialOf, storedValue, type Attributes } from './values.js';

/** One test of a filter, as in `B>=46143` or `C=Tansy Lane`. */
export interface Criterion {
  column: number;
  /** Undefined for a test that rea doesn't follow, such as the top ten. */
  admits: ((cell: Attributes) => boolean) | undefined;
}

const TEST = /^([A-Z]{1,3})(<>|<=|>=|[<>=]|!?(?:contains|begins|ends)|does-not-contain)?([^]*)$/;
const ORDERS: Record<string, (order: number) => boolean> = {
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

export function criteriaIn(criteria: string): Criterion[] {
  return criteria.split(/; (?=[A-Z]{1,3}[^A-Z ])/).flatMap((written) => {
    const [, letters, operator, operand = ''] = TEST.exec(written) ?? [];
    return letters ? { column: columnIndex(letters), admits: testOf(operator, operand) } : [];
  });
}

function testOf(operator: string | undefined, operand: string): Criterion['admits'] {
  if (operator === '=' || operator === '<>') return (cell) => isEqual(cell, operand) === (operator === '=');
  if (operator === 'contains') return (cell) => isEqual(cell, `*${operand}*`);
  const [holds, limit] = [ORDERS[operator ?? ''], parseDecimal(operand) ?? serialOf(operand)];
  if (!holds || limit === undefined) return undefined;
  return (cell) => {
    const value = storedValue(cell);
    return typeof value === 'number' && holds(value - limit);
  };
}

/** A filter names a value as it is held or as it shows, and a date by its year, month or day. */
function isEqual(cell: Attributes, operand: string): boolean {
  const [value, text] = [storedValue(cell), cell.value ?? cell.result ?? ''];
  if (typeof value !== 'number') return matches(text.trim().toLowerCase(), operand.trim().toLowerCase().split('*'));
  const isInPeriod = serialOf(text) !== undefined && operand.length >= 4 && text.startsWith(operand);
  return isInPeriod || value === parseDecimal(operand) || shownText(value, cell.number_format) === operand.trim();
}

/** `parts` are what stands between a pattern's stars. */
function matches(text: string, [first = '', ...parts]: string[]): boolean {
  const last = parts.pop();
  if (last === undefined || !text.startsWith(first)) return text === first;
  let from = first.length;
  for (const part of parts) {
    if (!text.includes(part, from)) return false;
    from = text.indexOf(part, from) + part.length;
  }
  return text.slice(from).endsWith(last);
}
