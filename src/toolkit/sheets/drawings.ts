import { parseArea, type Position } from './addresses.js';
import type { Attributes } from './values.js';

/** A row's and a column's usual size, in points. */
const USUAL = { height: 12.8, width: 64 };

/** The cell under a drawing's top left corner, or about that for one that is placed on the page. */
export function cornerOf({ anchor, x, y }: Attributes): Position {
  const area = parseArea(anchor);
  if (area) return { row: area.top, column: area.left };
  return { row: Math.floor(Number(y ?? 0) / USUAL.height), column: Math.floor(Number(x ?? 0) / USUAL.width) };
}
