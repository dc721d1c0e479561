// {"kind": "has_summary", "file": "sales.xlsx", "sheet": "Summary", "table": "A1:B5", "range": "B2:B5", "labels": "A2:A5"}
import { holdsCell, parseArea, parseAreas, type Position } from '../../../src/toolkit/sheets/addresses.js';
import { withinBudget, type Steps } from '../../../src/toolkit/sheets/computing/budget.js';
import { Calculation } from '../../../src/toolkit/sheets/computing/calculation.js';
import { whyIllegible, whyMisleading } from '../../../src/toolkit/sheets/legibility.js';
import { functionsIn, termsOf } from '../../../src/toolkit/sheets/references.js';
import { sameValue, sayValue } from '../../../src/toolkit/sheets/values.js';
import { sayLook, unmetField, type WantedLook } from '../../../src/toolkit/sheets/wanted-look.js';
import type { Worksheet } from '../../../src/toolkit/sheets/workbook.js';
import { sayHolding } from './shared/cells.js';
import { lookField } from './shared/look-judge.js';
import { isFar, isOnSide, sayPlacing, type Side } from './shared/places.js';
import { firstMiss, rangeProblem, saySheet, sheetKind, type Scene, type SheetCheck } from './shared/sheet-kind.js';
import { entriesOf, hasFormula, heads, stemsOf, type Entry } from './summary/entries.js';
import { pairFigures } from './summary/pairing.js';
import { firstStray } from './summary/strays.js';

const MOST_ROWS_LOWER = 4;

export interface HasSummary extends SheetCheck {
  /** All of the demonstration's summary. */
  table: string;
  /** Its figures. */
  range: string;
  /** Its cells that must be there as they are, each by the figures that it heads. Other words are free. */
  labels?: string;
  /** The cells of a pivot table will do for formulas. */
  or_pivot?: boolean;
  in_order?: boolean;
  /** The table is not turned on its side. */
  same_way?: boolean;
  /** Each figure stays in its column, as a total under its table does. */
  in_columns?: boolean;
  /** Some words must stand by a figure even there. */
  captioned?: boolean;
  side?: Side;
  /** For the figures that have it in the demonstration. */
  look?: WantedLook;
  functions?: string[];
  rounding?: number;
}

/** New cells give the demonstration's figures by their labels, in any layout and by any means. */
export const hasSummary = sheetKind<HasSummary>({
  name: 'has_summary',
  computes: true,
  fields(zod) {
    const flag = zod.boolean().optional();
    return {
      table: zod.string(),
      range: zod.string(),
      labels: zod.string().optional(),
      ...{ or_pivot: flag, in_order: flag, same_way: flag, in_columns: flag, captioned: flag },
      side: zod.enum(['below', 'right']).optional(),
      look: lookField(zod).optional(),
      functions: zod.array(zod.string()).optional(),
      rounding: zod.number().int().nonnegative().optional(),
    };
  },
  problem: (check) =>
    [check.table, check.range, check.labels ?? 'A1'].map((range) => rangeProblem({ range })).find(Boolean),
  wants: (check) =>
    [
      `${saySheet(check)} has ${check.or_pivot ? 'formulas or a pivot table' : 'formulas'} for the figures in the demonstration's ${check.range}`,
      check.labels && `by the labels in ${check.labels}`,
      check.functions && `with ${check.functions.join(' and ')}`,
      check.look && `in ${sayLook(check.look)}`,
      check.in_order && 'in that order',
      check.same_way && 'the same way round',
      check.in_columns && 'in those columns',
      check.side && sayPlacing(check.side),
    ]
      .filter(Boolean)
      .join(', '),
  miss: (check, scene) => withinBudget((steps) => missIn(check, scene, steps)),
});

function missIn(check: HasSummary, scene: Scene, steps: Steps): string | undefined {
  const { book, sheet, seed, seedBook, shownBook, shown } = scene;
  const today = { attempt: new Calculation(book, steps), shown: new Calculation(shownBook, steps) };
  const isIn = (range: string | undefined): ((position: Position) => boolean) => {
    const areas = parseAreas(range);
    return ({ row, column }) => areas.some((area) => holdsCell(area, row, column));
  };
  const isInTable = isIn(check.table);
  const model = entriesOf(shown, isInTable, today.shown);
  const [figures, labels] = [model.filter(isIn(check.range)), model.filter(isIn(check.labels))];
  // Other checks have the other cells that the demonstration filled.
  const isAnothers = ({ name }: Worksheet, position: Position): boolean =>
    seedBook?.sheet(name)?.at(position) !== undefined ||
    (shownBook.sheet(name)?.filling(position) !== undefined && !(name === shown.name && isInTable(position)));
  const all = book.sheets.flatMap((one) => entriesOf(one, (cell) => !isAnothers(one, cell), today.attempt));
  const entries = all.filter((one) => one.sheet === sheet);
  const admits = (found: Entry, figure: Entry): boolean =>
    (check.or_pivot === true || !sheet.isInPivot(found)) &&
    (!check.in_columns || (found.column === figure.column && found.row <= figure.row + MOST_ROWS_LOWER)) &&
    isOnSide(found, check.side, seed);
  const pairs = pairFigures({ figures, labels, rounding: check.rounding, admits }, entries, today, seedBook);
  if (typeof pairs === 'string') return pairs;

  const found = [...pairs.values()];
  const stray = firstStray(all, found, labels, scene);
  const lacking = check.functions?.find(
    (name) => !all.some(({ cell }) => functionsIn(termsOf(cell.attributes.formula ?? '')).includes(name)),
  );
  return (
    (stray && `${stray.sheet.say(stray)} ${sayHolding(stray.cell)} as well`) ??
    (lacking && `no formula uses ${lacking}`) ??
    (check.same_way ? turned(pairs) : undefined) ??
    (check.in_order ? outOfOrder(pairs) : undefined) ??
    firstMiss(pairs, (pair) => miscaptioned(pair, check, { model, entries, figures, found })) ??
    firstMiss(pairs, (pair) => misshown(pair, check)) ??
    firstMiss(entries, (one) => {
      const isShown = found.some((figure) => figure === one || heads(one, figure));
      const why = isShown && whyIllegible(one, { sheet }, { sheet: undefined });
      return why && `${sheet.say(one)} ${why}`;
    }) ??
    (isFar(found[0] ?? { row: 0, column: 0 }, seed, parseArea(check.table))
      ? 'it lies far from everything else'
      : undefined)
  );
}

/** Figures that share a row in the demonstration must share one, and likewise a column. */
function turned(pairs: Map<Entry, Entry>): string | undefined {
  return firstMiss(['row', 'column'] as const, (axis) =>
    firstMiss(pairs, ([figure, found]) => {
      const [, first] = [...pairs].find(([other]) => other[axis] === figure[axis])!;
      return (
        first[axis] !== found[axis] && `${found.sheet.say(found)} is not in the ${axis} of ${first.sheet.say(first)}`
      );
    }),
  );
}

/** Down each of the demonstration's columns. Equal figures may change places. */
function outOfOrder(pairs: Map<Entry, Entry>): string | undefined {
  return firstMiss(pairs, ([figure, found]) => {
    const next = [...pairs].find(([other]) => other.column === figure.column && other.row > figure.row);
    const isWrong = next && !heads(found, next[1]) && !sameValue(figure.value, next[0].value);
    return isWrong && `${sayValue(next[0].value)} does not follow ${sayValue(figure.value)}`;
  });
}

/** The words by a figure are free, but must be there, and may not be another figure's. */
function miscaptioned(
  [figure, own]: [Entry, Entry],
  check: HasSummary,
  { model, entries, figures, found }: Record<'model' | 'entries' | 'figures' | 'found', Entry[]>,
): string | undefined {
  const captionsOf = (one: Entry, among: Entry[], others: Entry[]): Entry[] => {
    const before = among.filter((other) => !others.includes(other) && heads(other, one));
    const nearest = (axis: 'row' | 'column'): Entry[] => before.filter((other) => other[axis] === one[axis]).slice(-1);
    return [...nearest('row'), ...nearest('column')];
  };
  const [wanted, given] = [captionsOf(figure, model, figures), captionsOf(own, entries, found)];
  const isUnderTable = own.column === figure.column && own.sheet.name === figure.sheet.name && check.in_columns;
  if (given.length === 0)
    return wanted.length > 0 && (check.captioned || !isUnderTable) ? `${own.sheet.say(own)} has no label` : undefined;
  const likeness = (captions: Entry[]): number =>
    [...stemsOf(captions)].filter((one) => stemsOf(given).has(one)).length;
  const rival = figures.find((other) => {
    const theirs = captionsOf(other, model, figures);
    const isTold = likeness(theirs) === stemsOf(theirs).size || likeness(theirs) === stemsOf(given).size;
    return isTold && likeness(theirs) > likeness(wanted) && !sameValue(other.value, figure.value);
  });
  return rival && `${own.sheet.say(own)} stands by the label of another figure`;
}

function misshown([figure, own]: [Entry, Entry], { look = {} }: HasSummary): string | undefined {
  const [format, usual] = [own.cell.attributes, figure.cell.attributes];
  const field = unmetField(usual, look, figure.value, {}) ? undefined : unmetField(format, look, own.value, {});
  const why = field
    ? `has ${field.replaceAll('_', ' ')} ${format[field] ?? 'not set'}`
    : hasFormula(own) && whyMisleading(own.value, format.number_format, usual.number_format);
  return why ? `${own.sheet.say(own)} ${why}` : undefined;
}
