// Where a task leaves open where new columns or rows go in, the attempt is read as if they stood where the demonstration's do.
import type { Element, Exception } from '../../kernel/index.js';
import { locate } from '../meaning/members/locate.js';
import { remembered } from '../remembering.js';
import { COLUMNS, parseAreas } from './addresses.js';
import { isReference, termsOf } from './references.js';
import { moved } from './relocation.js';
import { Workbook, worksheetOf, type Cell, type Worksheet } from './workbook.js';

export type Axis = 'row' | 'column';

const MOST_ABOVE = 3;

/** The attempt's view with the new lines that a guard's `except` lets move put where it names them. */
export function withLinesAllowed(seed: Element, attempt: Element, exceptions: readonly Exception[]): Element {
  return exceptions.reduce((root, { allow, cells, pointer = '' }) => {
    const sheet = allow === 'move' && cells ? locate(seed, pointer)?.place.element : undefined;
    return sheet ? withNewLinesAt(cells!, worksheetOf(sheet), new Workbook(root)).root : root;
  }, attempt);
}

/**
 * Moves the columns or rows that the attempt added to the seed's table to `lines`, such as `D:E` or `7:7`. With `shown`,
 * each goes where the line with its first words is.
 */
export function withNewLinesAt(lines: string, seed: Worksheet, attempt: Workbook, shown?: Worksheet): Workbook {
  const areas = parseAreas(lines);
  const axis: Axis = areas[0]?.right === COLUMNS - 1 ? 'row' : 'column';
  const wanted = areas.flatMap(({ top, bottom, left, right }) =>
    axis === 'row' ? span(top, bottom) : span(left, right),
  );
  const sheet = attempt.sheet(seed.name);
  if (sheet && axis === 'row' && wanted[0] === 0) return withRowsAbove(wanted.length, seed, sheet, attempt);
  const found = sheet && newLinesOf(axis, seed, sheet);
  if (!sheet || found?.length !== wanted.length) return attempt;
  const labelOf = (one: Worksheet | undefined, line: number): string | undefined =>
    one?.cells.find((cell) => cell[axis] === line)?.attributes.value?.toLowerCase();
  const byLabel = found.map((line) => wanted.find((other) => labelOf(shown, other) === (labelOf(sheet, line) ?? '')));
  const targets = new Set(byLabel).size === found.length && !byLabel.includes(undefined) ? byLabel : wanted;
  if (found.every((line, index) => line === targets[index])) return attempt;
  // A sum along a row that now takes a new column in is another sum.
  const straddles = (): boolean =>
    sheet.cells
      .flatMap(({ attributes }) => termsOf(attributes.formula ?? '').filter(isReference))
      .some(({ area }) => area.top === area.bottom && found.some((line) => area.left < line && line < area.right));
  if (axis === 'column' ? straddles() : !areRecords(found, sheet)) return attempt;
  const place = (line: number): number =>
    targets[found.indexOf(line)] ??
    wanted.reduce((at, taken) => at + Number(taken <= at), line - found.filter((one) => one < line).length);
  return moved(attempt, { sheet: seed.name, [axis]: place, isShuffle: axis === 'row' });
}

/** Under a new title, one empty row more or less. */
function withRowsAbove(wanted: number, seed: Worksheet, sheet: Worksheet, attempt: Workbook): Workbook {
  const found = rowsAbove(seed, sheet) ?? wanted;
  if (found === 0 || found === wanted || sheet.cells.some(({ row }) => row > 0 && row < found)) return attempt;
  return moved(attempt, {
    sheet: seed.name,
    row: (row) => (row < found ? Math.min(row, wanted - 1) : row + wanted - found),
  });
}

/** How many rows were inserted above the seed's first, up to a few. */
export function rowsAbove(seed: Worksheet, sheet: Worksheet): number | undefined {
  const isMoved = (down: number): boolean =>
    seed.cells.every(
      ({ row, column, attributes }) => sheet.at({ row: row + down, column })?.attributes.value === attributes.value,
    );
  return span(0, MOST_ABOVE).find(isMoved);
}

/** Each run of the rows borders on a row that is filled alike, and so stands among the table's records. */
export function areRecords(rows: number[], sheet: Worksheet): boolean {
  const typesIn = (row: number): string =>
    sheet.cells.flatMap((cell) => (cell.row === row ? `${cell.column} ${cell.attributes.type}` : [])).join();
  const beyond = (row: number, step: number): number => (rows.includes(row) ? beyond(row + step, step) : row);
  return rows.every((row) => row > 0 && [-1, 1].some((step) => typesIn(beyond(row, step)) === typesIn(row)));
}

function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** The filled lines that lack the constants of the seed's next one. Undefined unless all of the seed's are there, in order. */
export function newLinesOf(axis: Axis, seed: Worksheet, sheet: Worksheet): number[] | undefined {
  const isInPlace: LineTest = (cells, line) =>
    cells.every(({ row, column, attributes }) => {
      const twin = sheet.at({ row, column, [axis]: line })?.attributes;
      return twin !== undefined && twin.value === attributes.value;
    });
  // The table may have been sorted as well. The order of its rows is for other checks to judge.
  const valuesOf = (cells: Cell[]): string => JSON.stringify(cells.map(({ attributes }) => attributes.value).sort());
  const isReordered: LineTest = (cells, line) =>
    valuesOf(cells) === valuesOf(sheet.cells.filter(({ row, column }) => column === line && row <= seed.used.bottom));
  return (
    linesBesides(axis, seed, sheet, isInPlace) ??
    (axis === 'column' ? linesBesides(axis, seed, sheet, isReordered) : undefined)
  );
}

/** Whether the line holds these cells of the seed. */
type LineTest = (cells: Cell[], line: number) => boolean;

function linesBesides(axis: Axis, seed: Worksheet, sheet: Worksheet, holds: LineTest): number[] | undefined {
  const end = axis === 'row' ? 'bottom' : 'right';
  const old = new Map<number, Cell[]>();
  for (const cell of seed.cells) remembered(old, cell[axis], () => []).push(cell);
  const filled = new Set(sheet.cells.map((cell) => cell[axis]));
  const added: number[] = [];
  let next = 0;
  for (let line = 0; line <= sheet.used[end]; line++) {
    const cells = old.get(next);
    const isOld = next <= seed.used[end] && (cells ? holds(cells, line) : !filled.has(line));
    if (isOld) next++;
    else if (filled.has(line)) added.push(line);
    else return undefined;
  }
  return next > seed.used[end] ? added : undefined;
}
