// A new sheet Season, in any place unless the prompt gives one. The other parts check what it holds.
import type { Claim, Place, TreeDifference } from '../../../src/kernel/index.js';
import { subjectOf } from '../../../src/toolkit/drafting/labels.js';
import { newMember } from '../../../src/toolkit/drafting/partial.js';
import { cellName, columnName } from '../../../src/toolkit/sheets/addresses.js';
import { contentPrint } from '../../../src/toolkit/sheets/rows.js';
import type { Workbook, Worksheet } from '../../../src/toolkit/sheets/workbook.js';
import { childPlaces } from '../../../src/toolkit/tree/places.js';
import { frozenAlike } from './panes.js';
import { checkedBy, type SheetEdit } from './sheet-edit.js';

const CHECKED_APART = ['cell', 'format', 'chart', 'pivot', 'condition', 'validation', 'filter'];
/** Settings that a solver may leave as the application has them, unless the prompt speaks of this. */
const OPEN: Record<string, string> = {
  frozen_at: 'freeze',
  grid: 'grid line',
  tab_color: 'colour',
  merge: 'merge',
  row: 'height',
  column: 'width',
};
const MOST_CELLS_READ = 200;

/** A copy of a sheet is compared with the demonstration's as a whole, formats and all. */
export function isCopy(sheet: Worksheet, seedBook: Workbook): boolean {
  return seedBook.sheets.some(
    (old) =>
      old.cells.length > 1 &&
      old.cells.length === sheet.cells.length &&
      old.cells.every((cell) => contentPrint(sheet.at(cell)) === contentPrint(cell)),
  );
}

/** Before any check is written, since each says how the sheet may differ. */
export function freePlacement(edit: SheetEdit): void {
  const { prompt, shown, common } = edit;
  if (!prompt.holds(shown.name)) common.any_name = true;
  const cells = shown.cells.filter((cell) => !shown.isInPivot(cell)).slice(0, MOST_CELLS_READ);
  const isPlaced = cells.some(
    ({ row, column }) => prompt.holds(cellName(row, column)) || prompt.holds(`column ${columnName(column)}`),
  );
  if (prompt.isRead && cells.length > 0 && !isPlaced && !edit.asks('cell place')) common.anywhere = true;
  // A copy keeps the order of what it copies, and a list that the prompt spells out keeps the prompt's.
  const labels = cells.filter(({ attributes }) => attributes.type === 'text');
  const isSummary = cells.some(({ attributes }) => attributes.formula) && labels.length > 1;
  const isListed = labels.every(({ attributes }) => prompt.quotesExactly(attributes.value ?? ''));
  if (common.anywhere && isSummary && !isListed && !edit.asks('reordering', 'copy')) common.any_order = true;
}

export function newSheet(difference: TreeDifference, parts: Claim[], edit: SheetEdit): Claim {
  const {
    drafting,
    places: { after },
    prompt,
    shown,
    shownBook,
    common,
  } = edit;
  const isAsked = (name: string): boolean => !(name in OPEN) || edit.asks(OPEN[name]!);
  const settings = Object.entries(shown.element.attributes).filter(
    ([field, value]) =>
      field !== 'name' &&
      isAsked(field) &&
      !drafting.meaning.isDerived(after, field) &&
      !drafting.evidence.whyFree(after, field, value),
  );
  const isRequired = ({ element: { name, attributes } }: Place): boolean =>
    !CHECKED_APART.includes(name) && (isAsked(name) || (attributes.hidden !== undefined && edit.asks('hide')));
  const holding = childPlaces(after)
    .filter(isRequired)
    .map((member) => newMember(member, drafting, () => undefined));
  const kinds = parts.flatMap(({ checks }) =>
    checks.map(({ kind, rule }) => (kind === 'cells_show' ? 'condition' : rule)),
  );
  const ofSummary = edit.summary
    ? ['cell', 'merge', ...(parts.some(({ checks }) => checks[0]?.or_pivot) ? ['pivot'] : [])]
    : [];
  const unlimited = [...new Set([...kinds.filter((tag) => typeof tag === 'string'), ...ofSummary])];
  const isPinned =
    shownBook.sheetNames.length > 1 &&
    prompt.pinsPlace({ ...subjectOf(after, drafting), siblings: edit.seedBook.sheetNames });
  const check = edit.check('add', shown.name, 'has_sheet', {
    position: isPinned && shownBook.sheetNames.indexOf(shown.name) + 1,
    settings:
      settings.length > 0 &&
      Object.fromEntries(settings.map(([field, value]) => [field, field === 'frozen_at' ? frozenAlike(edit) : value])),
    holding: holding.length > 0 && holding,
    any_number_of: unlimited.length > 0 && unlimited,
  });
  const open = [common.any_name && 'name', !isPinned && 'place', common.anywhere && 'first cell'].filter(Boolean);
  return {
    differences: [difference],
    checks: [check],
    exceptions: [{ pointer: '/root', allow: 'addition', matching: { name: 'sheet' }, reason: checkedBy(check) }],
    free:
      open.length > 0
        ? [edit.freedom(`the ${open.join(' and ')} of the new sheet ${shown.name}`, 'the prompt leaves it open')]
        : [],
  };
}
