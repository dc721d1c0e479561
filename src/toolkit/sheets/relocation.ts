// Where a task leaves a name or a place open, the attempt is read as if it had chosen the demonstration's.
import type { Element } from '../../kernel/index.js';
import { childElements, element, isElement } from '../tree/elements.js';
import { boundsOf, columnIndex, columnName, COLUMNS, parseArea, ROWS, type Area } from './addresses.js';
import { isReference, termsOf, writeTerms } from './references.js';
import type { Attributes } from './values.js';
import { areaOfMember, Workbook, type Worksheet } from './workbook.js';

const PLACES = ['address', 'range', 'array', 'anchor', 'frozen_at', 'print_range'];
const FORMULAS = ['formula', 'values', 'categories', 'series_names', 'source'];
const CORNER = /^(\$?)([A-Z]*)(\$?)([0-9]*)$/;
/** A title and a subtitle. */
export const MOST_CAPTIONS = 2;

/** Where a sheet has several charts or pivot tables, each may have a caption of its own as well. */
export function mostCaptionsOn(sheet: Worksheet): number {
  const objects = sheet.members('chart').length + sheet.members('pivot').length;
  return MOST_CAPTIONS + (objects > 1 ? objects : 0);
}

export interface Move {
  sheet: string;
  name?: string;
  row?(row: number): number;
  column?(column: number): number;
  /** Lines only change places within a table, so a range over several of them stays as it is. */
  isShuffle?: boolean;
}

/** Gives the attempt's new sheets the names of the demonstration's, in order, where they have others. */
export function withSheetsNamedAs(shown: Workbook, seed: Workbook | undefined, attempt: Workbook): Workbook {
  const onlyIn = (book: Workbook, other: Workbook): string[] =>
    book.sheetNames.filter((name) => !other.sheetNames.includes(name) && !seed?.sheetNames.includes(name));
  const wanted = onlyIn(shown, attempt);
  return onlyIn(attempt, shown)
    .slice(0, wanted.length)
    .reduce((book, sheet, index) => moved(book, { sheet, name: wanted[index] }), attempt);
}

/** Shifts all that a sheet holds so that its last cell is the demonstration's. A title above may fall off. */
export function withCellsPlacedAs(shown: Worksheet, attempt: Workbook): Workbook {
  const cells = attempt.sheet(shown.name)?.cells.filter((cell) => !attempt.sheet(shown.name)?.isInPivot(cell)) ?? [];
  const [wanted, found] = [boundsOf(shown.cells.filter((cell) => !shown.isInPivot(cell))), boundsOf(cells)];
  if (!wanted || !found) return attempt;
  const [down, across] = [wanted.bottom - found.bottom, wanted.right - found.right];
  const lost = cells.filter(({ row, column }) => row + down < 0 || column + across < 0);
  if (
    (down === 0 && across === 0) ||
    lost.length > MOST_CAPTIONS ||
    lost.some(({ attributes }) => attributes.type !== 'text')
  )
    return attempt;
  return moved(attempt, { sheet: shown.name, row: (row) => row + down, column: (column) => column + across });
}

/** Puts a table's rows, and then its columns, in the demonstration's order, knowing each by the text that starts it. */
export function withLinesOrderedAs(shown: Worksheet, attempt: Workbook): Workbook {
  return (['row', 'column'] as const).reduce((book, axis) => {
    const sheet = book.sheet(shown.name);
    const [wanted, found] = [labelledLines(shown, axis), sheet && labelledLines(sheet, axis)];
    const order = new Map(
      [...(found ?? [])].flatMap(([label, line]) => (wanted.has(label) ? [[line, wanted.get(label)!]] : [])),
    );
    const isShuffle =
      [...order.values()].every((line) => order.has(line)) && [...order].some(([from, to]) => from !== to);
    if (!isShuffle || !sheet) return book;
    const lines = [...order].flatMap(([from, to]) => (from === to ? [] : from));
    // A range over some of the lines would take in others afterwards.
    const isCut = (area: Area): boolean => {
      const [first, last] = axis === 'row' ? [area.top, area.bottom] : [area.left, area.right];
      return first < last && new Set(lines.map((line) => first <= line && line <= last)).size > 1;
    };
    const ranges = childElements(sheet.element)
      .flatMap(({ attributes }) => FORMULAS.flatMap((field) => termsOf(attributes[field] ?? '').filter(isReference)))
      .filter((term) => (term.sheet ?? sheet.name) === sheet.name);
    const move = { sheet: shown.name, isShuffle, [axis]: (line: number): number => order.get(line) ?? line };
    return ranges.some(({ area }) => isCut(area)) ? book : moved(book, move);
  }, attempt);
}

function labelledLines({ cells }: Worksheet, axis: 'row' | 'column'): Map<string, number> {
  const firsts = new Map<number, Attributes>();
  for (const cell of cells) if (!firsts.has(cell[axis])) firsts.set(cell[axis], cell.attributes);
  return new Map([...firsts].flatMap(([line, { type, value }]) => (type === 'text' && value ? [[value, line]] : [])));
}

export function moved({ root }: Workbook, move: Move): Workbook {
  return new Workbook(rewritten(root, undefined, move));
}

function rewritten(source: Element, on: string | undefined, move: Move): Element {
  const isSheet = source.name === 'sheet';
  const sheet = isSheet ? source.attributes.name : on;
  const attributes = { ...source.attributes };
  for (const [field, value] of Object.entries(attributes)) {
    if (FORMULAS.includes(field) && !(source.name === 'pivot' && field === 'values'))
      attributes[field] = movedFormula(value, sheet, move);
    else if (PLACES.includes(field) && sheet === move.sheet) attributes[field] = movedArea(value, move);
  }
  if (isSheet && sheet === move.sheet) attributes.name = move.name ?? move.sheet;
  const isKept = (child: Element): boolean => {
    const area = sheet === move.sheet && child.name === 'cell' ? areaOfMember(child) : undefined;
    return !area || ((move.row?.(area.top) ?? 0) >= 0 && (move.column?.(area.left) ?? 0) >= 0);
  };
  const children = source.children.flatMap((child) =>
    !isElement(child) ? child : isKept(child) ? rewritten(child, sheet, move) : [],
  );
  return element(source.name, attributes, children);
}

function movedFormula(formula: string, on: string | undefined, move: Move): string {
  return writeTerms(
    termsOf(formula).map((term) =>
      isReference(term) && (term.sheet ?? on) === move.sheet
        ? { ...term, sheet: term.sheet && (move.name ?? term.sheet), text: movedArea(term.text, move) }
        : term,
    ),
  );
}

function movedArea(text: string, move: Move): string {
  const area = move.isShuffle ? parseArea(text) : undefined;
  const row = (index: number): number => (area && area.top < area.bottom ? index : (move.row?.(index) ?? index));
  const column = (index: number): number => (area && area.left < area.right ? index : (move.column?.(index) ?? index));
  const within = (index: number, size: number): number => Math.max(0, Math.min(size - 1, index));
  const corners = text
    .split(':')
    .map((corner) =>
      corner.replace(CORNER, (_, fixedColumn: string, letters: string, fixedRow: string, digits: string) =>
        [
          fixedColumn,
          letters && columnName(within(column(columnIndex(letters)), COLUMNS)),
          fixedRow,
          digits && within(row(Number(digits) - 1), ROWS) + 1,
        ].join(''),
      ),
    );
  return corners.join(':');
}
