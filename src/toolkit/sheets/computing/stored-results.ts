import { serialOf, sameValue, storedValue, isError, type Value } from '../values.js';
import type { Cell, Worksheet } from '../workbook.js';
import { OverBudget, Uncomputable } from './budget.js';
import type { Calculation } from './calculation.js';

/** What these give depends on more than the cells that they read. */
const UNSTEADY = /\b(?:TODAY|NOW|SUBTOTAL|AGGREGATE|FORMULA|FORMULATEXT|ISFORMULA|SHEETS?)\(/;

/** What a cell's formula gives, where that is not its stored result. Undefined where they agree, or rea can't tell. */
export function untrueResult(cell: Cell, sheet: Worksheet, calculation: Calculation): { computed: Value } | undefined {
  const { formula, result, array } = cell.attributes;
  if (formula === undefined || result === undefined || UNSTEADY.test(formula)) return undefined;
  try {
    const computed = calculation.evaluate(formula, sheet, cell, array ? cell : undefined);
    return agrees(computed, result) ? undefined : { computed };
  } catch (error) {
    if (error instanceof Uncomputable && !(error instanceof OverBudget)) return undefined;
    throw error;
  }
}

/** The view gives a result no type, and a time only to the millisecond. */
function agrees(computed: Value, result: string): boolean {
  const stored = storedValue({ result });
  if (typeof computed === 'string') return computed === result || (computed === '' && stored === 0);
  if (isError(computed) || typeof stored === 'string' || isError(stored)) return sameValue(computed, stored);
  const [ours, theirs] = [Number(computed), Number(stored)];
  return serialOf(result) === undefined ? sameValue(ours, theirs) : Math.abs(ours - theirs) < 1e-6;
}
