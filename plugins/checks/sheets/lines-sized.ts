// {"kind": "lines_sized", "file": "guests.ods", "sheet": "Guests", "lines": "A:F", "fit": true}
import { columnName, COLUMNS, holdsCell, parseAreas, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { lineAt } from '../../../src/toolkit/sheets/looks.js';
import { widthOfColumn, widthOfContent } from '../../../src/toolkit/sheets/text-width.js';
import type { Cell, Placed } from '../../../src/toolkit/sheets/workbook.js';
import { isWithin, sayRange } from '../../../src/toolkit/meaning/members/range.js';
import { firstMiss, saySheet, sheetKind, type Scene, type SheetCheck } from './shared/sheet-kind.js';

/** The estimate of a text's width may be this much too large. */
const DOUBT = 0.93;
/** In points. Past this, and past twice the demonstration's, a column hides its neighbours. */
const WIDEST = 320;
const MOST_LINES = 20_000;

export interface LinesSized extends SheetCheck {
  /** Columns such as `B:D`, or rows such as `1:1`. */
  lines: string;
  /** In points. */
  at_least?: number;
  at_most?: number;
  /** Nothing in the columns is cut off that the demonstration shows whole. As a guard, that the seed does too. */
  fit?: boolean;
  hidden?: boolean;
}

export const linesSized = sheetKind<LinesSized>({
  name: 'lines_sized',
  fields: (zod) => ({
    lines: zod.string().regex(/^(?:(?:[A-Z]{1,3}:[A-Z]{1,3}|[0-9]+:[0-9]+)(?: |$))+$/),
    at_least: zod.number().optional(),
    at_most: zod.number().optional(),
    fit: zod.boolean().optional(),
    hidden: zod.boolean().optional(),
  }),
  problem: (check) =>
    check.fit || check.hidden || sayRange(check) ? undefined : 'it needs fit, hidden, at_least or at_most',
  wants: (check) =>
    `in ${saySheet(check)}, ${check.lines} ${check.hidden ? 'are hidden' : check.fit ? 'are wide enough for their cells' : `measure ${sayRange(check)} points`}`,
  miss: (check, scene) =>
    firstMiss(
      parseAreas(check.lines),
      (area) =>
        (check.fit && cutOff(area, scene, scene.sheet, check.guard ? scene.seed : undefined)) ||
        missized(area, check, scene),
    ),
});

function missized(area: Area, check: LinesSized, { sheet, shown }: Scene): string | undefined {
  const isRow = area.right === COLUMNS - 1;
  const [first, last] = isRow ? [area.top, area.bottom] : [area.left, area.right];
  for (let line = first; line <= Math.min(last, first + MOST_LINES); line++) {
    const name = isRow ? `row ${line + 1}` : `column ${columnName(line)}`;
    const holds = ({ area: own, attributes }: Placed): boolean =>
      attributes.hidden !== undefined && holdsCell(own, isRow ? line : 0, isRow ? 0 : line);
    if (check.hidden && !sheet.placed(isRow ? 'row' : 'column').some(holds)) return `${name} shows`;
    const size = isRow ? lineAt(sheet, 'row', { row: line, column: 0 }).height : String(widthOfColumn(sheet, line));
    const isHuge = check.fit && !isRow && Number(size) > Math.max(WIDEST, 2 * widthOfColumn(shown, line));
    if (isHuge || !isWithin(size ?? '', check)) return `${name} measures ${size ?? 'what it did'}`;
  }
  return undefined;
}

/** The first cell that is too long for its column, as wide as `widths` has it, if that is narrower than in `excused`. */
export function cutOff(
  area: Area,
  scene: Pick<Scene, 'book' | 'sheet' | 'shown'>,
  widths = scene.sheet,
  excused = scene.shown,
): string | undefined {
  const { book, sheet, shown } = scene;
  const isSpanned = ({ row, column }: Cell): boolean =>
    sheet.placed('merge').some(({ area: merged }) => holdsCell(merged, row, column));
  return firstMiss(sheet.cells, (cell) => {
    const { row, column, attributes } = cell;
    // A text runs on into an empty neighbour.
    const runsOn = attributes.type === 'text' && !sheet.at({ row, column: column + 1 }) && column < sheet.used.right;
    if (!holdsCell(area, row, column) || !excused.at(cell) || runsOn || isSpanned(cell)) return false;
    const needed = DOUBT * widthOfContent(attributes, book, shown.at(cell)?.attributes);
    return (
      widthOfColumn(widths, column) + 1 <
        Math.min(needed, widthOfColumn(shown, column), widthOfColumn(excused, column)) &&
      `${sheet.say(cell)} is cut off`
    );
  });
}
