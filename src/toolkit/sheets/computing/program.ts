import { areaName, sizeOf, type Area, type Position } from '../addresses.js';
import { functionsIn, isReference, resolvedTerms, type Reference } from '../references.js';
import type { Workbook, Worksheet } from '../workbook.js';
import { Uncomputable } from './budget.js';
import { engineSheet, knowsFunction } from './engine.js';

/** What they read or make can't be told from the formula, so neither can their cost or their inputs. */
const UNBOUNDED = new Set(
  'INDIRECT OFFSET LAMBDA SEQUENCE MAKEARRAY RANDARRAY MUNIT EXPAND WRAPROWS WRAPCOLS RAND RANDBETWEEN CELL INFO'.split(
    ' ',
  ),
);
/** These can turn a column into a row, and so meet every cell with every other. */
const TURNING = new Set(['TRANSPOSE', 'TOROW', 'TOCOL', 'MMULT', 'TEXTSPLIT']);
const STEPS_PER_FORMULA = 60;
const STEPS_PER_TERM = 10;
/** Most of a small formula's cost is in parsing it. */
const COPY_SAVING = 3;

export interface Read {
  sheet: Worksheet;
  area: Area;
}

/** A formula made ready for the engine. */
export interface Program {
  text: string;
  reads: Read[];
  functions: string[];
  steps: number;
  /** The same for the copies of a formula that reads only single cells, and what one more of those costs. */
  copies?: { pattern: string; steps: number };
}

/** `extent` is where whole rows and columns end. */
export function compile(formula: string, book: Workbook, own: Worksheet, at: Position, extent: Area): Program {
  const terms = resolvedTerms(formula, book, own, at.row);
  const functions = functionsIn(terms);
  const lacking = functions.find((name) => UNBOUNDED.has(name) || !knowsFunction(name));
  if (lacking) throw new Uncomputable(`${own.say(at)} uses ${lacking}, which rea does not compute`);
  if (terms.includes('!') || terms.includes(':'))
    throw new Uncomputable(`${own.say(at)} has a reference that rea does not follow`);
  const reads: Read[] = [];
  const written = terms.map((term) => {
    if (!isReference(term)) return term;
    const sheet = term.sheet === undefined ? own : book.sheetCalled(term.sheet);
    if (!sheet) return '#REF!';
    const { top, left, bottom, right } = term.area;
    const end = {
      bottom: Math.min(bottom, Math.max(top, extent.bottom)),
      right: Math.min(right, Math.max(left, extent.right)),
    };
    const area = { top, left, ...end };
    reads.push({ sheet, area });
    return `${engineSheet(book.sheetNames.indexOf(sheet.name))}!${isCell(term) ? term.text : areaName(area)}`;
  });
  const steps = STEPS_PER_FORMULA + terms.length * STEPS_PER_TERM + cellsMet(reads, functions);
  const program = { text: written.join(''), reads, functions, steps };
  if (!terms.filter(isReference).every(isCell)) return program;
  const relative = terms.map((term) => (isReference(term) ? `\0${term.sheet ?? ''}\0${seenFrom(at, term)}\0` : term));
  return {
    ...program,
    copies: { pattern: `${own.name}\0${relative.join('')}`, steps: Math.ceil(steps / COPY_SAVING) },
  };
}

function isCell({ text }: Reference): boolean {
  return !text.includes(':');
}

/** The same for a reference to one cell and for its copies. */
function seenFrom({ row, column }: Position, { text, area }: Reference): string {
  const across = text.startsWith('$') ? `$${area.left}` : area.left - column;
  return `${across} ${text.includes('$', 1) ? `$${area.top}` : area.top - row}`;
}

/** A column that meets a row makes a table, on which each further range or function may work. */
function cellsMet(reads: Read[], functions: string[]): number {
  const most = (measure: (area: Area) => number): number =>
    reads.reduce((largest, { area }) => Math.max(largest, measure(area)), 1);
  if (functions.some((name) => TURNING.has(name))) return most(sizeOf) ** 2;
  const table = most(({ top, bottom }) => bottom - top + 1) * most(({ left, right }) => right - left + 1);
  return table + reads.reduce((sum, { area }) => sum + sizeOf(area), 0);
}
