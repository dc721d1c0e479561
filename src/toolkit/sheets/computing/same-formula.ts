// `=0.19*D2` is `=D2*0.19`. `=SUM(C2:E2)` is not `=SUM(C2:F2)`, even while F2 holds 0.
import { remembered } from '../../remembering.js';
import type { Position } from '../addresses.js';
import { relativeFormula, withoutAnchors } from '../formula.js';
import { isError, sayValue, storedValue, type Value } from '../values.js';
import type { Cell, Workbook, Worksheet } from '../workbook.js';
import { MOST_STEPS, type Steps } from './budget.js';
import { Calculation } from './calculation.js';
import { markJudge, type Marks } from './marks.js';
import { sameButRounded } from './rounding.js';
import { literalsIn, spread, trialsFor } from './trials.js';

/** Of the copies of one formula, this many are computed on the data, and this many in each trial. */
const [MOST_COMPUTED, MOST_TRIED] = [1000, 16];
const LEAST_TRIALS = 2;

/** The formula that a cell should be as good as. */
export interface WantedFormula extends Position {
  formula: string;
  /** Where it starts, if it is an array formula. */
  origin?: Position;
}

export interface Comparison {
  book: Workbook;
  sheet: Worksheet;
  /** Either result may be rounded to this many decimals, or more. */
  rounding?: number;
  /** The results may be other words for these. */
  marks?: Marks;
  /** Whether a trial must leave this constant alone. */
  isFixed(cell: Cell, sheet: Worksheet): boolean;
}

/** How the first cell that computes something else does so. Each of the cells must hold a formula. */
export function firstMiscomputed(wanted: WantedFormula[], comparison: Comparison, steps: Steps): string | undefined {
  const { book, sheet, rounding, marks } = comparison;
  const agrees = marks ? markJudge(marks) : (a: Value, b: Value): boolean => sameButRounded(a, b, rounding);
  const written = (one: Position): string => sheet.filling(one)?.attributes.formula ?? '';
  const copies = new Map<string, WantedFormula[]>();
  for (const one of wanted) {
    const isSameKind = !one.origin === !sheet.filling(one)?.attributes.array;
    if (isSameKind && withoutAnchors(written(one)) === withoutAnchors(one.formula)) continue;
    remembered(copies, relativeFormula(`${written(one)} ${one.formula}`, one), () => []).push(one);
  }
  if (copies.size === 0) return undefined;
  const sample = (most: number): WantedFormula[] => [...copies.values()].flatMap((all) => spread(all, most));
  const expected = (calculation: Calculation, one: WantedFormula): Value =>
    calculation.evaluate(one.formula, sheet, one, one.origin);
  const say = (one: WantedFormula, found: Value, right: Value): string =>
    `${sheet.say(one)} has ${written(one)}, which gives ${sayValue(found)} where ${one.formula} gives ${sayValue(right)}`;

  const today = new Calculation(book, steps);
  const tried = sample(MOST_TRIED);
  for (const one of tried) expected(today, one);
  // The number of trials follows from the task's own formula, so that a costly attempt can't have fewer.
  const affordable = Math.max(LEAST_TRIALS, Math.floor(MOST_STEPS / 8 / steps.spent));
  const ownInputs = new Set(today.inputs.keys());
  for (const one of tried) today.valueAt(sheet, one);
  const inputs = new Map(today.inputs);
  for (const one of sample(MOST_COMPUTED)) {
    const [right, found] = [expected(today, one), today.valueAt(sheet, one)];
    if (!agrees(found, right)) return say(one, found, right);
  }

  const firsts = [...copies.values()].map(([first]) => first!);
  const spelledOut = literalsIn(firsts.map(({ formula }) => formula));
  for (const [cell, holder] of inputs) {
    // To point at a rate that the demonstration typed in is no mistake.
    const isTypedIn = !ownInputs.has(cell) && spelledOut.includes(storedValue(cell.attributes) as number);
    if (isTypedIn || comparison.isFixed(cell, holder)) inputs.delete(cell);
  }
  const literals = [...new Set([...spelledOut, ...literalsIn(firsts.map(written))])];
  // A trial may put an end before its start, which no row of the data does.
  const isSpan =
    [...inputs.keys()].filter(({ attributes: { type } }) => type === 'date' || type === 'time').length > 1 &&
    tried.every((one) => Number(expected(today, one)) >= 0);
  for (const changes of trialsFor(inputs, literals).slice(0, affordable)) {
    const trial = today.with(changes);
    for (const one of tried) {
      const [right, found] = [expected(trial, one), trial.valueAt(sheet, one)];
      if (isSpan && Math.min(Number(right), Number(found)) < 0) continue;
      if (!agrees(found, right) && !isMadeUp(right, found, one.formula))
        return `once its inputs change, ${say(one, found, right)}`;
    }
  }
  return undefined;
}

/** A trial may divide by zero or seek a key that no table has. The data does neither, so no solver had to allow for it. */
export function isMadeUp(right: Value, found: Value, formula: string): boolean {
  if (isError(right)) return true;
  return isError(found) && (['#DIV/0!', '#NUM!'].includes(found.error) || /IFERROR|IFNA|ISERROR|ISNA/.test(formula));
}
