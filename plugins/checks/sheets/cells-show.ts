// {"kind": "cells_show", "file": "stock.xlsx", "sheet": "Stock", "range": "D2:D41", "where": "=D2<12", "look": {"fill": "red"}}
import { remembered } from '../../../src/toolkit/remembering.js';
import {
  holdsCell,
  parseArea,
  parseAreas,
  positionKey,
  positionsIn,
  type Area,
  type Position,
} from '../../../src/toolkit/sheets/addresses.js';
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
  /** The look may be on these columns of the same rows instead, each such as `A:G`. */
  or_columns?: string[];
  /** Or on these cells, and then on none of the others. */
  or_range?: string;
  /** The cells share a colour, which no other cell of their columns has. */
  distinct?: boolean;
}

/** A look as it shows, whether a cell's own format, a style or a conditional format gives it. */
export const cellsShow = sheetKind<CellsShow>({
  name: 'cells_show',
  computes: true,
  fields: (zod) => ({
    ...lookFields(zod),
    where: zod.string().startsWith('=').optional(),
    live: zod.boolean().optional(),
    or_columns: zod.array(zod.string().regex(/^[A-Z]{1,3}:[A-Z]{1,3}$/)).optional(),
    or_range: zod.string().optional(),
    distinct: zod.boolean().optional(),
  }),
  problem: (check) => (check.live && !check.where ? 'it is live, which needs a where' : lookProblem(check)),
  wants: (check) =>
    `${sayRange(check)} shows ${sayLook(check.look)}` +
    (check.where ? ` ${check.live ? 'whenever' : 'where'} ${check.where.slice(1)}` : '') +
    (check.or_columns ? `, or ${check.or_columns.join(' or ')} of those rows does` : ''),
  miss: (check, scene) =>
    withinBudget((steps) => {
      const miss = missIn(check, scene, steps);
      const isElsewhere = (columns: string): boolean => missIn(check, scene, steps, parseArea(columns)) === undefined;
      return miss && check.or_columns?.some(isElsewhere) ? undefined : miss;
    }),
});

function missIn(check: CellsShow, scene: Scene, steps: Steps, columns?: Area): string | undefined {
  const { book, sheet, seed, seedBook, shownBook } = scene;
  const calculations = new Map<Workbook, Calculation>();
  const calculationOf = (one: Workbook): Calculation =>
    remembered(calculations, one, () => new Calculation(one, steps));
  const overlays = new Map<Worksheet, Map<number, Attributes>>();
  const judge = new LookJudge(check, scene, (one, position) => {
    if (!one.placed('condition').some(({ area }) => holdsCell(area, position.row, position.column))) return {};
    const holder = one === sheet ? book : one === seed ? seedBook! : shownBook;
    const known = remembered(overlays, one, () => new Map<number, Attributes>());
    return remembered(known, positionKey(position), () => overlayAt(one, position, () => calculationOf(holder)));
  });
  const areas = areasIn(check);
  const cells = [
    ...positionsIn(...areas.map((area) => (columns ? { ...area, left: columns.left, right: columns.right } : area))),
  ];
  const where = check.where && canonicalFormula(check.where.slice(1), check.sheet);
  const isTarget = (position: Position, calculation: Calculation): boolean =>
    holdsAt(where!, areas[0]!, columns ? { ...position, column: areas[0]!.left } : position, sheet, calculation);
  const targets = where ? cells.filter((position) => isTarget(position, calculationOf(book))) : cells;
  const miss = judge.miss(targets) ?? (check.distinct ? indistinct(targets, judge, sheet) : undefined);
  if (miss && check.or_range) {
    const others = [...positionsIn(...parseAreas(check.or_range))];
    const isPlain = (position: Position): boolean => judge.unmet(position, judge.lookOf(sheet, position)) !== undefined;
    return others.length > 0 && targets.every(isPlain) && !judge.miss(others) ? undefined : miss;
  }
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

function indistinct(targets: Position[], judge: LookJudge, sheet: Worksheet): string | undefined {
  const coloursAt = (position: Position): string => {
    const { fill, color } = judge.lookOf(sheet, position);
    return `${fill} ${color}`;
  };
  const [first] = targets;
  const keys = new Set(targets.map(positionKey));
  const inColumn = first ? sheet.cells.filter(({ row, column }) => column === first.column && row > 0) : [];
  const odd = inColumn.find((cell) => keys.has(positionKey(cell)) !== (coloursAt(cell) === coloursAt(first!)));
  return (
    odd &&
    `${sheet.say(odd)} has ${keys.has(positionKey(odd)) ? 'other colours than' : 'the colours of'} ${sheet.say(first!)}`
  );
}
