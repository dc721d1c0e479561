// {"kind": "cells_show", "file": "stock.xlsx", "sheet": "Stock", "range": "D2:D41", "where": "=D2<12", "look": {"fill": "red"}}
import { remembered } from '../../../src/toolkit/remembering.js';
import { positionKey, positionsIn, type Position } from '../../../src/toolkit/sheets/addresses.js';
import { withinBudget, type Steps } from '../../../src/toolkit/sheets/computing/budget.js';
import { Calculation } from '../../../src/toolkit/sheets/computing/calculation.js';
import { holdsAt, overlayAt } from '../../../src/toolkit/sheets/computing/overlay.js';
import { literalsIn, spread, trialsFor } from '../../../src/toolkit/sheets/computing/trials.js';
import { canonicalFormula } from '../../../src/toolkit/sheets/formula.js';
import { directLook } from '../../../src/toolkit/sheets/looks.js';
import type { Attributes } from '../../../src/toolkit/sheets/values.js';
import { sayLook } from '../../../src/toolkit/sheets/wanted-look.js';
import type { Workbook, Worksheet } from '../../../src/toolkit/sheets/workbook.js';
import { lookFields, LookJudge, lookProblem, type LookCheck } from './shared/look-judge.js';
import { areasIn, firstMiss, sayRange, sheetKind, type Scene } from './shared/sheet-kind.js';

const MOST_TRIED = 24;

export interface CellsShow extends LookCheck {
  /** Only the cells for which this holds, as it reads in the range's first cell. */
  where?: string;
  /** The look must follow the data, as only a conditional format does. */
  live?: boolean;
}

/** A look as it shows, whether a cell's own format, a style or a conditional format gives it. */
export const cellsShow = sheetKind<CellsShow>({
  name: 'cells_show',
  computes: true,
  fields: (zod) => ({
    ...lookFields(zod),
    where: zod.string().startsWith('=').optional(),
    live: zod.boolean().optional(),
  }),
  problem: (check) => (check.live && !check.where ? 'it is live, which needs a where' : lookProblem(check)),
  wants: (check) =>
    `${sayRange(check)} shows ${sayLook(check.look)}` +
    (check.where ? ` ${check.live ? 'whenever' : 'where'} ${check.where.slice(1)}` : ''),
  miss: (check, scene) => withinBudget((steps) => missIn(check, scene, steps)),
});

function missIn(check: CellsShow, scene: Scene, steps: Steps): string | undefined {
  const { book, sheet, seed, seedBook, shownBook } = scene;
  const calculations = new Map<Workbook, Calculation>();
  const calculationOf = (one: Workbook): Calculation =>
    remembered(calculations, one, () => new Calculation(one, steps));
  const overlays = new Map<Worksheet, Map<number, Attributes>>();
  const judge = new LookJudge(check, scene, (one, position) => {
    const holder = one === sheet ? book : one === seed ? seedBook! : shownBook;
    const known = remembered(overlays, one, () => new Map<number, Attributes>());
    return remembered(known, positionKey(position), () => overlayAt(one, position, () => calculationOf(holder)));
  });
  const areas = areasIn(check);
  const cells = [...positionsIn(...areas)];
  const where = check.where && canonicalFormula(check.where.slice(1), check.sheet);
  const isTarget = (position: Position, calculation: Calculation): boolean =>
    holdsAt(where!, areas[0]!, position, sheet, calculation);
  const miss = judge.miss(where ? cells.filter((position) => isTarget(position, calculationOf(book))) : cells);
  if (miss || !check.live || !where) return miss;
  if (sheet.placed('condition').length === 0) return 'the sheet has no conditional format';

  const today = new Calculation(book, steps);
  const tried = spread(cells, MOST_TRIED).filter((position) => judge.unmet(position, directLook(seed, position)));
  const showsLook = (position: Position, calculation: Calculation): boolean =>
    !judge.unmet(position, { ...directLook(sheet, position), ...overlayAt(sheet, position, () => calculation) });
  for (const position of tried) [isTarget, showsLook].forEach((read) => read(position, today));
  const literals = literalsIn([where, ...sheet.placed('condition').map(({ attributes }) => attributes.formula ?? '')]);
  return firstMiss(trialsFor(today.inputs, literals), (changes) => {
    const trial = today.with(changes);
    const wrong = tried.find((position) => isTarget(position, trial) !== showsLook(position, trial));
    return (
      wrong && `once the data changes, ${sheet.say(wrong)} ${isTarget(wrong, trial) ? 'lacks it' : 'shows it wrongly'}`
    );
  });
}
