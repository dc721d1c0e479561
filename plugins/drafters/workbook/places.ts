// "Chart the sales" does not say where, so the chart may stand by the table, on another sheet or on a new one.
import type { Check, Claim, Exception, Prompt } from '../../../src/kernel/index.js';
import type { Position } from '../../../src/toolkit/sheets/addresses.js';
import type { Worksheet } from '../../../src/toolkit/sheets/workbook.js';
import type { Side } from '../../checks/sheets/shared/places.js';
import type { SheetEdit } from './sheet-edit.js';

const BY_TABLE: Record<Side, string> = { below: 'below the table', right: 'beside the table' };

export function sideOf({ row, column }: Position, { used }: Worksheet, told: Prompt): Side | undefined {
  if (row > used.bottom && told.speaksOf(BY_TABLE.below)) return 'below';
  return column > used.right && told.speaksOf(BY_TABLE.right) ? 'right' : undefined;
}

/** Lets the sheet's new objects stand on any sheet, if nothing places them. `allowances` says what each adds to one. */
export function onAnySheet(
  claims: Claim[],
  edit: SheetEdit,
  allowances: (check: Check) => Exception[] | undefined,
): Claim[] {
  const { seed, seedBook, shownBook, shown, drafting, common } = edit;
  const checks = claims.flatMap((claim) => claim.checks);
  const objects = checks.filter((check) => allowances(check) !== undefined);
  const isBare = ({ kind, position, settings, holding }: Check): boolean =>
    kind === 'has_sheet' && !position && !settings && !holding;
  const newSheets = shownBook.sheetNames.filter((name) => !seedBook.sheet(name));
  const isAlone = seed
    ? newSheets.length === 0
    : newSheets.length === 1 && checks.every((check) => objects.includes(check) || isBare(check));
  const loose = objects.filter((check) => !isPlaced(check) && !isSheetGiven(edit) && !isByTable(check, objects, edit));
  if (loose.length === 0 || !isAlone || seedBook.sheets.length === 0 || (!seed && loose.length < objects.length))
    return claims;
  const isFreeSummary = (check: Check): boolean =>
    check.kind === 'has_summary' && (loose.includes(check) || check.or_pivot === true);
  const reason = 'the prompt does not say on which sheet';
  const guard = {
    kind: 'nothing_stray',
    file: drafting.file,
    ...(common.from && { from: common.from }),
    ...(objects.some(isFreeSummary) && { with_summary: true }),
    guard: true,
  };
  const freed = (check: Check): Check => (loose.includes(check) ? { ...check, any_sheet: true } : check);
  const entries = edit.allowingOnEach(reason, ...loose.flatMap((check) => allowances(check)!));
  const sheet: Exception = { pointer: '/root', allow: 'addition', matching: { name: 'sheet' }, reason };
  const ofSheet = claims.filter((claim) => claim.checks.some(isBare));
  return [
    ...claims
      .filter((claim) => !ofSheet.includes(claim))
      .map((claim) => ({
        ...claim,
        checks: claim.checks.map(freed),
        differences: claim.checks.includes(objects[0]!)
          ? [...claim.differences, ...ofSheet.flatMap(({ differences }) => differences)]
          : claim.differences,
      })),
    {
      differences: [],
      checks: [guard],
      exceptions: [...entries, sheet],
      free: [edit.freedom(`the sheet of what the demonstration adds to ${shown.name}`, reason)],
    },
  ];
}

function isPlaced({ side, at, in_columns: inColumns, settings }: Check): boolean {
  return Boolean(side ?? at ?? inColumns ?? (settings as { anchor?: string } | undefined)?.anchor);
}

function isSheetGiven(edit: SheetEdit): boolean {
  const { prompt, seed, shown } = edit;
  if (!prompt.isRead) return true;
  if (prompt.speaksOf('any sheet')) return false;
  if (!seed)
    return (
      edit.asks('new sheet') ||
      prompt.quotesExactly(shown.name) ||
      (prompt.holds(shown.name) && edit.asks('sheet', 'naming'))
    );
  const isNamed = prompt.holds(shown.name) && (edit.asks('sheet') || prompt.text.includes(shown.name));
  return isNamed || edit.asks('this sheet');
}

/** In "add a total under the table, then chart the sales", the total accounts for the place, and the chart has none. */
function isByTable({ kind }: Check, objects: Check[], edit: SheetEdit): boolean {
  const isAnothers = (side: string, concept: string): boolean =>
    kind === 'has_chart' &&
    objects.some((other) => other.kind === 'has_summary' && other.side === side) &&
    !edit.prompt.about('chart').speaksOf(concept);
  return (
    edit.seed !== undefined &&
    Object.entries(BY_TABLE).some(([side, concept]) => edit.asks(concept) && !isAnothers(side, concept))
  );
}
