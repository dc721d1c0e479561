// "Total the sales for each region" asks for figures by their labels, and leaves the layout and the means open.
import type { Claim, Exception } from '../../../src/kernel/index.js';
import {
  areaName,
  areaNames,
  areasOf,
  boundsOf,
  cellName,
  columnName,
  holdsArea,
  holdsCell,
  type Area,
} from '../../../src/toolkit/sheets/addresses.js';
import { lookIn } from '../../../src/toolkit/sheets/looks.js';
import { isReference, resolvedTerms } from '../../../src/toolkit/sheets/references.js';
import type { WantedLook } from '../../../src/toolkit/sheets/wanted-look.js';
import type { Cell } from '../../../src/toolkit/sheets/workbook.js';
import { heads } from '../../checks/sheets/summary/entries.js';
import { askedLook } from './asked-look.js';
import { namedFunctions, roundingFor, whyUncomputed } from './formulas.js';
import { isGivenLabel } from './headings.js';
import { pivotAllowances } from './pivots.js';
import { sideOf } from './places.js';
import { checkedBy, concernsOnly, type SheetEdit, type SheetPart } from './sheet-edit.js';
import { anyWidth } from './sizes.js';

const MOST_CELLS = 400;
/** Room for a column of helper cells. */
const MOST_NEW_CELLS = 100_000;
const MOST_DECORATIONS = 20;

interface Summary {
  figures: Cell[];
  labels: Cell[];
}

export const summary: SheetPart = (edit) => {
  const { shown, seed, prompt } = edit;
  const cells = prompt.isRead && !edit.origins.moved ? cellsApart(edit) : [];
  const table = boundsOf(cells);
  if (!table || cells.length > MOST_CELLS || isPinned(cells, edit)) return [];
  const found = cells.some((cell) => shown.isInPivot(cell)) ? ofPivot(cells, edit) : ofFormulas(cells, table, edit);
  const look = found && lookOf(cells, found.figures, edit);
  if (!found || !look || found.figures.length === 0) return [];
  const { figures, labels } = found;
  const isLaidOut = edit.asks('table layout');
  if (isLaidOut && figures.length === 1) return [];
  const functions = namedFunctions(figures, edit);
  const isList = figures.length > 1 && figures.every(({ column }) => column === figures[0]!.column);
  const inColumns = seed && !isList && edit.asks('total row') && figures.every((cell) => totalsItsColumn(cell, edit));
  edit.settled.push(table);
  [edit.summary, edit.summaryLook] = [table, look];
  edit.common.anywhere = edit.common.any_order = undefined;
  const check = edit.check('summarise', shown.name, 'has_summary', {
    table: areaName(table),
    range: areaNames(areasOf(figures)),
    labels: labels.length > 0 && areaNames(areasOf(labels)),
    or_pivot: !inColumns && functions.length === 0 && !edit.asks('formula', 'kept current'),
    in_order: edit.asks('sorted') && figures.length > 1 && !inColumns,
    same_way: isLaidOut,
    in_columns: inColumns,
    captioned: inColumns && edit.asks('label'),
    side: inColumns ? 'below' : seed && sideOf({ row: table.top, column: table.left }, seed, prompt),
    look: Object.keys(look).length > 0 && look,
    functions: functions.length > 0 && functions,
    rounding: roundingFor(figures, edit),
  });
  const differences = [
    ...edit.takeIn([table], 'cell', 'format', 'merge', 'pivot'),
    ...edit.take(
      ({ element }, one) => element.name === 'column' && concernsOnly(one, ['width']) && !edit.asks('width'),
    ),
  ];
  const reason = checkedBy(check);
  const claim: Claim = {
    differences,
    checks: [check],
    exceptions: [
      ...edit.allowing(reason, ...summaryAllowances(check.or_pivot === true)),
      ...edit.allowingOnEach(reason, NEW_CELLS),
    ],
    free: [
      edit.freedom(`the layout of the figures in ${shown.name}!${areaName(table)}`, 'they are judged by their labels'),
    ],
  };
  return [claim];
};

const NEW_CELLS: Exception = { allow: 'addition', matching: { name: 'cell' }, count: MOST_NEW_CELLS };

export function summaryAllowances(byPivot: boolean): Exception[] {
  return [
    { allow: 'addition', matching: { name: 'format' }, count: MOST_DECORATIONS },
    ...(byPivot ? pivotAllowances() : [anyWidth()]),
  ];
}

/** The new cells that are no part of the seed's table: under it, or beside it past an empty column. */
function cellsApart({ seed, shown, seedBook, shownBook }: SheetEdit): Cell[] {
  const others = shownBook.sheetNames.filter((name) => name !== shown.name && !seedBook.sheet(name));
  if (others.length > 0 || seedBook.sheets.length === 0) return [];
  if (!seed?.cells.length) return shown.cells;
  const filled = new Set(shown.cells.filter(({ row }) => row <= seed.used.bottom).map(({ column }) => column));
  let gap = seed.used.right + 1;
  while (filled.has(gap)) gap++;
  const apart = shown.cells.filter(({ row, column }) => row > seed.used.bottom || column > gap);
  const bounds = boundsOf(apart);
  const inside = bounds ? shown.cells.filter(({ row, column }) => holdsCell(bounds, row, column)) : [];
  return inside.length === apart.length ? apart : [];
}

function isPinned(cells: Cell[], edit: SheetEdit): boolean {
  const { prompt, shown, seed } = edit;
  const isStated = ({ row, column }: Cell): boolean =>
    prompt.holds(cellName(row, column)) ||
    prompt.holds(`row ${row + 1}`) ||
    (prompt.holds(`column ${columnName(column)}`) && !(seed && column <= seed.used.right));
  const hasRules = ['condition', 'validation'].some(
    (tag) => shown.members(tag).length > (seed?.members(tag).length ?? 0),
  );
  return cells.some(isStated) || hasRules || edit.asks('cell place', 'next line', 'merge');
}

function readsOf({ attributes, row }: Cell, { shown, shownBook }: SheetEdit): { area: Area; isHere: boolean }[] {
  return resolvedTerms(attributes.formula ?? '', shownBook, shown, row)
    .filter(isReference)
    .map(({ sheet = shown.name, area }) => ({ area, isHere: sheet === shown.name }));
}

function totalsItsColumn(cell: Cell, edit: SheetEdit): boolean {
  const { bottom, right } = edit.seed!.used;
  const isAbove = ({ area, isHere }: { area: Area; isHere: boolean }): boolean =>
    isHere && area.left === cell.column && area.top <= bottom;
  return (
    cell.row > bottom &&
    (cell.column <= right || edit.shown.at({ ...cell, row: bottom }) !== undefined) &&
    readsOf(cell, edit).some(isAbove)
  );
}

/** What the seed holds below its first row. */
function isData({ attributes: { value } }: Cell, { seedBook }: SheetEdit): boolean {
  const isAlike = (cell: Cell): boolean => cell.row > 0 && (cell.attributes.value ?? cell.attributes.result) === value;
  return value !== undefined && seedBook.sheets.some(({ cells }) => cells.some(isAlike));
}

function ofFormulas(cells: Cell[], table: Area, edit: SheetEdit): Summary | undefined {
  const formulas = cells.filter(({ attributes }) => attributes.formula !== undefined);
  const constants = cells.filter((cell) => !formulas.includes(cell));
  const isInside = ({ area, isHere }: { area: Area; isHere: boolean }): boolean => isHere && holdsArea(table, area);
  const reads = (cell: Cell, others: Cell[]): boolean =>
    readsOf(cell, edit).some(
      (read) => isInside(read) && others.some(({ row, column }) => holdsCell(read.area, row, column)),
    );
  const gathers = (cell: Cell): boolean =>
    readsOf(cell, edit).some((read) => !isInside(read) && read.area.top < read.area.bottom);
  const isSummary =
    formulas.every((cell) => !cell.attributes.array && (gathers(cell) || reads(cell, formulas))) &&
    constants.every((cell) => cell.attributes.type === 'text' || cell.attributes.type === 'date' || isData(cell, edit));
  if (!isSummary || whyUncomputed(formulas, edit)) return undefined;
  const isKey = (cell: Cell): boolean => isData(cell, edit) && formulas.some((figure) => heads(cell, figure));
  const labels = constants.filter((cell) => isKey(cell) || isGivenLabel(cell, edit));
  // A grand total that the prompt does not ask for may be left out.
  const isSpare = (cell: Cell): boolean =>
    /^=SUM\([^()]*\)$/.test(cell.attributes.formula!) && !gathers(cell) && !edit.asks('grand total', 'total row');
  const figures = formulas.filter((cell) => !isSpare(cell));
  const isNeeded = (label: Cell): boolean =>
    figures.some((one) => heads(label, one)) || !formulas.some((one) => heads(label, one));
  return { figures, labels: labels.filter(isNeeded) };
}

/** A pivot table that the prompt does not call for is one way to the figures. */
function ofPivot(cells: Cell[], edit: SheetEdit): Summary | undefined {
  const { shown, seed } = edit;
  const [pivot, ...others] = shown.placed('pivot');
  if (!pivot || others.length > 0 || seed?.members('pivot').length || edit.asks('pivot table')) return undefined;
  const { rows = '', columns = '', filters } = pivot.attributes;
  if (filters || `${rows}${columns}`.includes('; ') || edit.asks('grand total')) return undefined;
  const numbers = cells.filter(({ attributes }) => attributes.type !== 'text');
  if (numbers.some((cell) => !shown.isInPivot(cell) || cell.column === pivot.area.left)) return undefined;
  const labels = cells.filter((cell) => !numbers.includes(cell) && isData(cell, edit));
  const fields = [rows, columns].filter(Boolean).length;
  return { labels, figures: numbers.filter((cell) => labels.filter((one) => heads(one, cell)).length === fields) };
}

/** The look that the prompt asks of the figures. Undefined where it asks for more than one look can say. */
function lookOf(cells: Cell[], figures: Cell[], edit: SheetEdit): WantedLook | undefined {
  const asked = cells
    .filter((cell) => !edit.shown.isInPivot(cell))
    .map((cell) => ({ cell, look: askedLook(lookIn(cell.attributes), true, edit) }))
    .filter(({ look }) => Object.keys(look).length > 0);
  const ofFigures = asked.filter(({ cell }) => figures.includes(cell));
  const distinct = new Set(asked.map(({ look }) => JSON.stringify(look)));
  const isOfLabelsAlone = asked.some(
    ({ cell }) => !cell.attributes.formula && !ofFigures.some((one) => one.cell.row === cell.row),
  );
  return distinct.size > 1 || isOfLabelsAlone ? undefined : (ofFigures[0]?.look ?? {});
}
