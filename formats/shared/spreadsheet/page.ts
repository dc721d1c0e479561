import { rounded } from '../office/measures.js';
import { areaName, cellName, COLUMNS, ROWS, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { canonicalNumber } from '../../../src/toolkit/sheets/values.js';

/** Short and long side in points. Letter has no name, since it is what a file that gives no size gets. */
const PAPERS: [name: string, short: number, long: number][] = [
  ['', 612, 792],
  ['legal', 612, 1008],
  ['tabloid', 792, 1224],
  ['a3', 842, 1191],
  ['a4', 595, 842],
  ['a5', 420, 595],
];

export function paperName(width: number | undefined, height: number | undefined): string | undefined {
  if (width === undefined || height === undefined) return undefined;
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  const paper = PAPERS.find((known) => Math.abs(known[1] - short) + Math.abs(known[2] - long) < 4);
  return paper?.[0] ?? `${rounded(short, 0)} ${rounded(long, 0)}`;
}

/** Top, bottom, left and right. */
export function pageMargins(points: number[]): string {
  return points.map((margin) => rounded(margin, 1)).join(' ');
}

/** How many pages across and down the sheet is shrunk to, where 0 is any number. */
export function pageFit(across: number, down: number): string | undefined {
  return across || down ? `${across} by ${down}` : undefined;
}

/** A header's or footer's three parts in Excel's notation, such as `&LDraft&CPage &P`. */
export function pageBand(left: string, centre: string, right: string): string {
  // Some writers put a space after a font's size.
  const part = (code: string, text: string): string => text.trim() && code + text.trim();
  return part('&L', left) + part('&C', centre) + part('&R', right);
}

export function areaList(areas: Area[]): string {
  return areas.map(areaName).join(',');
}

/** The first cell that scrolls, below and right of the frozen ones. */
export function frozenAt(rows: number, columns: number): string | undefined {
  const isFrozen = rows + columns > 0 && rows >= 0 && columns >= 0 && rows < ROWS && columns < COLUMNS;
  return isFrozen ? cellName(rows, columns) : undefined;
}

export function pageCentring(across: boolean, down: boolean): string | undefined {
  return across ? (down ? 'both' : 'horizontal') : down ? 'vertical' : undefined;
}

/** A percentage, unless it is 100. */
export function pageScale(written: string | undefined): string | undefined {
  const scale = canonicalNumber((written ?? '').replace(/%$/, ''));
  return scale === '100' ? undefined : scale;
}
