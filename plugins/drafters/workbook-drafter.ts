// 300 new formulas and a chart beside them: one check on what the column computes, and one on what the chart plots.
import type { Check, Claim, Drafter, Exception, Place, TreeDifference } from '../../src/kernel/index.js';
import { draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { Workbook, worksheetOf } from '../../src/toolkit/sheets/workbook.js';
import { childPlaces, trailOf } from '../../src/toolkit/tree/places.js';
import { aids } from './workbook/aids.js';
import { charts, NEW_CHART } from './workbook/charts.js';
import { entries } from './workbook/entries.js';
import { filter } from './workbook/filter.js';
import { growth } from './workbook/growth.js';
import { habits } from './workbook/habits.js';
import { hiding } from './workbook/hiding.js';
import { looks } from './workbook/looks.js';
import { freeNewLines } from './workbook/new-lines.js';
import { freePlacement, isCopy, newSheet } from './workbook/new-sheet.js';
import { panes } from './workbook/panes.js';
import { pivotAllowances, pivots } from './workbook/pivots.js';
import { onAnySheet } from './workbook/places.js';
import { printing } from './workbook/printing.js';
import { resizing } from './workbook/resizing.js';
import { rules } from './workbook/rules.js';
import { SheetEdit, type SheetPart } from './workbook/sheet-edit.js';
import { sizes } from './workbook/sizes.js';
import { sort } from './workbook/sort.js';
import { summary, summaryAllowances } from './workbook/summary.js';
import { unasked } from './workbook/unasked.js';

/** In this order, since what rewrites many cells at once must take them before they are seen one by one. */
const PARTS: SheetPart[] = [
  summary,
  pivots,
  sort,
  growth,
  filter,
  entries,
  looks,
  rules,
  charts,
  panes,
  printing,
  hiding,
  sizes,
  resizing,
  unasked,
];

export const workbookDrafter: Drafter = {
  name: 'workbook',
  draftGroups(open, edit, { source }) {
    if (edit.end.element.name !== 'workbook' || edit.inferred || edit.differences.length === 0) return [];
    const from = source === edit.file ? undefined : source;
    const asked = claimsOn(open, draftingOf(edit), false, from);
    const unchecked = new Set(asked.flatMap(({ differences, checks }) => (checks.length > 0 ? [] : differences)));
    const claims =
      open.length > 0 && open.every((one) => unchecked.has(one)) ? claimsOn(open, draftingOf(edit), true, from) : asked;
    const hasResults = (check: Check): boolean => check.or_computed === true;
    const hasFormulas = new Workbook(edit.end.element).sheets.some(({ cells }) =>
      cells.some(({ attributes }) => attributes.formula),
    );
    const guard = { kind: 'results_agree', file: edit.file, guard: true };
    const isGuarded = hasFormulas || claims.some(({ checks }) => checks.some(hasResults));
    return [
      ...claims,
      ...aids(claims, draftingOf(edit), from),
      ...(isGuarded ? [{ differences: [], checks: [guard] }] : []),
    ];
  },
};

function claimsOn(open: readonly TreeDifference[], drafting: Drafting, isAllAsked: boolean, from?: string): Claim[] {
  const seedBook = new Workbook(drafting.seed.element);
  const sheetsOf = (root: Place): Place[] => childPlaces(root).filter(({ element }) => element.name === 'sheet');
  return sheetsOf(drafting.end).flatMap((after) => {
    const addition = open.find((one) => one.kind === 'added' && one.member.element === after.element);
    if (addition) {
      if (isCopy(worksheetOf(after.element), seedBook)) return [];
      const edit = new SheetEdit(drafting, { before: undefined, after }, [], false, from);
      freePlacement(edit);
      const parts = PARTS.flatMap((part) => part(edit));
      return onAnySheet([newSheet(addition, parts, edit), ...parts], edit, allowancesFor);
    }
    const isInside = (one: TreeDifference): boolean => trailOf(one.after)[1]?.index === after.index;
    const [any, own] = [drafting.differences.find(isInside), open.filter(isInside)];
    const before = any
      ? trailOf(any.before)[1]
      : sheetsOf(drafting.seed).find(({ element }) => element.attributes.name === after.element.attributes.name);
    if (!before) return [];
    const edit = new SheetEdit(
      drafting,
      { before, after: any ? trailOf(any.after)[1]! : after },
      own,
      isAllAsked,
      from,
    );
    const parts = own.length > 0 ? [freeNewLines, ...PARTS].flatMap((part) => part(edit)) : [];
    return [
      ...onAnySheet(parts, edit, allowancesFor),
      {
        differences: [],
        checks: [],
        exceptions: habits(edit, own.length > 0, sheetsOf(drafting.end).length > seedBook.sheetNames.length),
      },
    ];
  });
}

/** What the object that a check asks for adds to a sheet. Undefined for a check of what has a place of its own. */
function allowancesFor({ kind, or_pivot: byPivot }: Check): Exception[] | undefined {
  if (kind === 'has_summary') return summaryAllowances(byPivot === true);
  return kind === 'has_chart' ? [NEW_CHART] : kind === 'has_pivot' ? pivotAllowances() : undefined;
}
