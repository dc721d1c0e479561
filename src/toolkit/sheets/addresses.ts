/** A rectangle of cells. Rows and columns count from 0, and both ends belong to it. */
export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export const ROWS = 1_048_576;
export const COLUMNS = 16_384;
export const FIRST_CELL: Area = { top: 0, left: 0, bottom: 0, right: 0 };

const CORNER = /^\$?([A-Z]{0,3})\$?([1-9][0-9]{0,6})?$/;
const PLAIN_CELL = /^[A-Z]{1,3}[1-9][0-9]{0,6}$/;
const columnNames: string[] = [];

export function columnName(column: number): string {
  return (columnNames[column] ??=
    (column < 26 ? '' : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26)));
}

export function columnIndex(letters: string): number {
  let number = 0;
  for (let index = 0; index < letters.length; index++) number = number * 26 + letters.charCodeAt(index) - 64;
  return number - 1;
}

export function cellName(row: number, column: number): string {
  return columnName(column) + (row + 1);
}

export function areaAt(top: number, left: number, rows = 1, columns = 1): Area {
  return { top, left, bottom: Math.min(top + rows, ROWS) - 1, right: Math.min(left + columns, COLUMNS) - 1 };
}

/** `C14`, `A1:F4`, `B:D` or `3:3`. */
export function areaName({ top, left, bottom, right }: Area): string {
  if (top === 0 && bottom === ROWS - 1) return `${columnName(left)}:${columnName(right)}`;
  if (left === 0 && right === COLUMNS - 1) return `${top + 1}:${bottom + 1}`;
  return top === bottom && left === right ? cellName(top, left) : `${cellName(top, left)}:${cellName(bottom, right)}`;
}

/** Reads what `areaName` writes, with or without `$` and a sheet's name. */
export function parseArea(text: string | undefined): Area | undefined {
  // Most of what is read is the address of one cell.
  if (text && PLAIN_CELL.test(text)) {
    let [top, left] = [-1, -1];
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code > 64) left = (left + 1) * 26 + code - 65;
      else top = (top + 1) * 10 + code - 49;
    }
    return top < ROWS && left < COLUMNS ? { top, left, bottom: top, right: left } : undefined;
  }
  const [from = '', to = from] = (text ?? '').slice((text ?? '').lastIndexOf('!') + 1).split(':');
  const [first, last] = [CORNER.exec(from), CORNER.exec(to)];
  if (!from || !first || !last) return undefined;
  const area = {
    top: first[2] ? Number(first[2]) - 1 : 0,
    left: first[1] ? columnIndex(first[1]) : 0,
    bottom: last[2] ? Number(last[2]) - 1 : ROWS - 1,
    right: last[1] ? columnIndex(last[1]) : COLUMNS - 1,
  };
  return isOnSheet(area) ? area : undefined;
}

/** Areas with spaces or commas between them. */
export function parseAreas(text: string | undefined): Area[] {
  return (text ?? '')
    .replace(/'[^']*'?/g, '')
    .split(/[ ,]/)
    .flatMap((part) => parseArea(part) ?? []);
}

export function isOnSheet({ top, left, bottom, right }: Area): boolean {
  return 0 <= top && top <= bottom && bottom < ROWS && 0 <= left && left <= right && right < COLUMNS;
}

export function holdsCell({ top, left, bottom, right }: Area, row: number, column: number): boolean {
  return top <= row && row <= bottom && left <= column && column <= right;
}

export function holdsArea(outer: Area, inner: Area): boolean {
  return holdsCell(outer, inner.top, inner.left) && holdsCell(outer, inner.bottom, inner.right);
}

/** The cells that both hold, if any. */
export function overlap(a: Area, b: Area): Area | undefined {
  const [top, left] = [Math.max(a.top, b.top), Math.max(a.left, b.left)];
  const shared = { top, left, bottom: Math.min(a.bottom, b.bottom), right: Math.min(a.right, b.right) };
  return isOnSheet(shared) ? shared : undefined;
}

export function sizeOf({ top, left, bottom, right }: Area): number {
  return (bottom - top + 1) * (right - left + 1);
}

export interface Position {
  row: number;
  column: number;
}

/** Row by row. */
export function* positionsIn(...areas: Area[]): Generator<Position> {
  for (const { top, left, bottom, right } of areas)
    for (let row = top; row <= bottom; row++) for (let column = left; column <= right; column++) yield { row, column };
}

export function positionKey({ row, column }: Position): number {
  return row * COLUMNS + column;
}

/** The smallest rectangle that holds them all. */
export function boundsOf(positions: Iterable<Position>): Area | undefined {
  const bounds = { top: ROWS, left: COLUMNS, bottom: -1, right: -1 };
  for (const { row, column } of positions) {
    bounds.top = Math.min(bounds.top, row);
    bounds.left = Math.min(bounds.left, column);
    bounds.bottom = Math.max(bounds.bottom, row);
    bounds.right = Math.max(bounds.right, column);
  }
  return bounds.bottom < 0 ? undefined : bounds;
}

/** Rectangles that hold just these cells, each as tall as it can be and then as wide. */
export function areasOf(positions: readonly Position[]): Area[] {
  const runs: Area[] = [];
  for (const { row, column } of [...positions].sort((a, b) => a.column - b.column || a.row - b.row)) {
    const last = runs.at(-1);
    if (last?.left === column && last.bottom >= row - 1) last.bottom = row;
    else runs.push(areaAt(row, column));
  }
  const growing = new Map<string, Area>();
  const areas = runs.filter((run) => {
    const key = `${run.top} ${run.bottom}`;
    const beside = growing.get(key);
    if (beside?.right === run.left - 1) beside.right = run.right;
    else growing.set(key, run);
    return growing.get(key) === run;
  });
  return areas.sort((a, b) => a.top - b.top || a.left - b.left);
}

export function areaNames(areas: readonly Area[]): string {
  return areas.map(areaName).join(' ');
}
