// {"kind": "cells_compute", "file": "hires.xlsx", "sheet": "Hires", "range": "H2:H301", "formula": "=E2*F2"}
import { positionsIn } from '../../../src/toolkit/sheets/addresses.js';
import { withinBudget } from '../../../src/toolkit/sheets/computing/budget.js';
import type { Marks } from '../../../src/toolkit/sheets/computing/marks.js';
import { firstMiscomputed, type WantedFormula } from '../../../src/toolkit/sheets/computing/same-formula.js';
import { canonicalFormula, shiftFormula } from '../../../src/toolkit/sheets/formula.js';
import { functionsIn, termsOf } from '../../../src/toolkit/sheets/references.js';
import type { Cell, Worksheet } from '../../../src/toolkit/sheets/workbook.js';
import { illegible, sayHolding } from './shared/cells.js';
import {
  areasIn,
  firstMiss,
  rangeProblem,
  sayRange,
  sheetKind,
  type Scene,
  type SheetCheck,
} from './shared/sheet-kind.js';

export interface CellsCompute extends SheetCheck {
  range: string;
  /** As it reads in the range's first cell. Without it, each cell's is the demonstration's. */
  formula?: string;
  /** Each must be used. */
  functions?: string[];
  /** Cells such as `Rates!B2` whose value a solver may type into the formula. */
  constants?: string[];
  /** A result may be rounded to this many decimals or more, or be left unrounded. */
  rounding?: number;
  /** The formula marks some rows with the first and the rest with the second, and other marks will do. */
  marks?: Marks;
}

export const cellsCompute = sheetKind<CellsCompute>({
  name: 'cells_compute',
  computes: true,
  fields: (zod) => ({
    range: zod.string(),
    formula: zod.string().startsWith('=').optional(),
    functions: zod.array(zod.string()).optional(),
    constants: zod.array(zod.string()).optional(),
    marks: zod.tuple([zod.string(), zod.string()]).optional(),
    rounding: zod.number().int().nonnegative().optional(),
  }),
  problem: rangeProblem,
  wants(check) {
    const { range, formula, functions = [] } = check;
    const model = formula
      ? `${formula} does${/[: ]/.test(range) ? ', filled through' : ''}`
      : "the demonstration's formulas do";
    return `${sayRange(check)} computes what ${model}${functions.length ? `, with ${functions.join(' and ')}` : ''}`;
  },
  miss(check, scene) {
    const { book, sheet, seedBook } = scene;
    const wanted = wantedFormulas(check, scene);
    if (wanted instanceof Error) return wanted;
    const unwritten = firstMiss(wanted, (one) => {
      const cell = sheet.filling(one);
      const formula = cell?.attributes.formula;
      if (formula === undefined) return `${sheet.say(one)} ${sayHolding(cell)}${cell ? ', with no formula' : ''}`;
      const lacking = check.functions?.find((name) => !functionsIn(termsOf(formula)).includes(name.toUpperCase()));
      return lacking ? `${sheet.say(one)} ${sayHolding(cell)}, with no ${lacking}` : illegible(one, scene);
    });
    // A label that the solver entered is no data, and may as well be typed into the formula.
    const isFixed = (cell: Cell, holder: Worksheet): boolean =>
      check.constants?.includes(holder.say(cell)) === true ||
      (cell.attributes.type === 'text' && !seedBook?.sheet(holder.name)?.at(cell));
    const comparison = { book, sheet, isFixed, rounding: check.rounding, marks: check.marks };
    return unwritten ?? withinBudget((steps) => firstMiscomputed(wanted, comparison, steps));
  },
});

function wantedFormulas(check: CellsCompute, { shown }: Scene): WantedFormula[] | Error {
  const areas = areasIn(check);
  const first = check.formula && `=${canonicalFormula(check.formula.slice(1), check.sheet)}`;
  const wanted: WantedFormula[] = [];
  for (const position of positionsIn(...areas)) {
    const model = first ? undefined : shown.filling(position);
    const formula = first
      ? shiftFormula(first, position.row - areas[0]!.top, position.column - areas[0]!.left)
      : model?.attributes.formula;
    if (!formula) return new Error(`the demonstration has no formula in ${shown.say(position)}`);
    wanted.push({ ...position, formula, origin: model?.attributes.array ? model : undefined });
  }
  return wanted;
}
