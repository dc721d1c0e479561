// "Highlight the overdue invoices" does not say whether their rows, their dates or their numbers.
import type { Check, Exception } from '../../../src/kernel/index.js';
import { areaNames, columnName, COLUMNS, parseAreas, ROWS, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { ANY, EMPHASIS, fieldsOf, HIGHLIGHT, type WantedLook } from '../../../src/toolkit/sheets/wanted-look.js';
import { members, type SheetEdit } from './sheet-edit.js';

const MOST_RULES = 100;
const ANY_HEIGHT = { name: 'row', attributes: { height: { at_least: 11 } } };
/** What the application's own styles for a highlight set beside the colour. */
const WITH_A_HIGHLIGHT = ['fill', 'color', 'bold', 'italic'];
const WITH_EMPHASIS = [
  'align',
  'valign',
  'wrap',
  'font',
  ...['top', 'bottom', 'left', 'right'].map((side) => `border_${side}`),
];

export function isAnyColour(look: WantedLook): boolean {
  return [HIGHLIGHT, EMPHASIS, 'fill', 'color'].some((field) => look[field] === ANY);
}

/** The other columns on which a mark picks out the same rows: all, the first, or one that the prompt or the test is about. */
export function extentOf(areas: Area[], edit: SheetEdit, tested: number[] = []): string[] {
  const { prompt, shown, seed } = edit;
  const { left, right } = areas[0]!;
  const last = shown.used.right;
  const isBand = areas.every((area) => area.left === left && area.right === right && area.top > 0);
  const isWhole = left === 0 && right === last;
  const isPicked = tested.length > 0 || areas.length > 1 || areas[0]!.top === areas[0]!.bottom;
  if (!seed || !prompt.isRead || !isBand || !isPicked || last === 0 || (left < right && !isWhole)) return [];
  const headings = shown.cells.filter(
    ({ column, row }) => row < areas[0]!.top && shown.at({ row, column: last - column }),
  );
  const named = headings.filter(
    ({ row, attributes }) => row === headings[0]!.row && prompt.names(attributes.value ?? ''),
  );
  const isOneRow = areas.length === 1 && tested.length === 0;
  const isTold = isWhole
    ? edit.asks('whole rows', ...(isOneRow ? ['total row', 'header'] : []))
    : edit.asks('single cells');
  // "Colour the scores under 50" names what is to be coloured, in the plural.
  const isObject =
    !isWhole &&
    !prompt.speaksOf('records whose') &&
    named.some(({ column, attributes }) => column === left && prompt.holds(`${attributes.value?.replace(/s$/, '')}s`));
  if (isTold || isObject) return [];
  const isNamed = !isWhole && named.some(({ column }) => column === left);
  const telling = isNamed ? [] : [0, ...tested, ...named.map(({ column }) => column)];
  const single = [...new Set(telling)].map((column) => [column, column]);
  return [[0, last], ...single]
    .filter(([from, to]) => from !== left || to !== right)
    .map((ends) => ends.map(columnName).join(':'));
}

/** Stripes may start on the first record or on the second. `striped` are the demonstration's rows. */
export function otherStripes(striped: number[], { left, right }: Area, edit: SheetEdit): string | undefined {
  const [first = 0, second] = striped;
  const isStriped = second !== undefined && striped.every((row, index) => row === first + 2 * index);
  if (!isStriped || !edit.prompt.speaksOf('alternate') || edit.asks('cell place', 'even or odd')) return undefined;
  const isRecord = (row: number): boolean =>
    row > 0 && row <= edit.shown.used.bottom && edit.shown.at({ row: row - 1, column: left }) !== undefined;
  const rows = [first - 1, ...striped.map((row) => row + 1)].filter(isRecord);
  return areaNames(rows.map((row) => ({ top: row, bottom: row, left, right })));
}

/** `cells_show` sees conditional formats, so the guard need not. */
export function lookAllowances(areas: Area[], check: Check, edit: SheetEdit): Exception[] {
  const [look, byRule] = [check.look as WantedLook, check.kind === 'cells_show'];
  const fields = [
    ...new Set([...fieldsOf(look), ...(byRule ? WITH_A_HIGHLIGHT : []), ...(EMPHASIS in look ? WITH_EMPHASIS : [])]),
  ];
  // Centring a cell often centres it from top to bottom as well.
  if ('align' in look && !('valign' in look) && edit.prompt.isRead && !edit.asks('vertical place'))
    fields.push('valign');
  const cells = check.or_columns
    ? areas.map((area) => ({ ...area, left: 0, right: edit.shown.used.right }))
    : [...areas, ...parseAreas(check.or_range as string | undefined)];
  const borders = fields.some((field) => field.startsWith('border_'))
    ? WITH_EMPHASIS.filter((field) => field.startsWith('border_'))
    : [];
  const isRedByFormat = byRule && edit.asks('negative numbers') && edit.prompt.colours.length > 0;
  const isTaller = ['font_size', 'wrap', 'rotation'].some((field) => fields.includes(field)) && !edit.asks('height');
  const columns = areas.map((area) => ({ ...area, top: 0, bottom: ROWS - 1 }));
  return [
    members('cell', cells, fields),
    members('format', undefined, [...new Set([...fields, ...borders])]),
    ...(isTaller ? [{ ...members('row', areas.map(wholeRows), ['height']), matching: ANY_HEIGHT }] : []),
    // A line between two cells may be either's.
    ...(borders.length > 0 ? [members('cell', areas.map(withNeighbours), borders)] : []),
    ...(isRedByFormat ? [members('cell', columns, ['number_format'])] : []),
    ...(byRule ? [{ allow: 'addition', matching: { name: 'condition' }, count: MOST_RULES } as const] : []),
  ];
}

function wholeRows(area: Area): Area {
  return { ...area, left: 0, right: COLUMNS - 1 };
}

function withNeighbours({ top, left, bottom, right }: Area): Area {
  return {
    top: Math.max(0, top - 1),
    left: Math.max(0, left - 1),
    bottom: Math.min(ROWS - 1, bottom + 1),
    right: Math.min(COLUMNS - 1, right + 1),
  };
}
