import { attribute } from '../../tree/elements.js';
import { parseDecimal } from '../../text/numbers.js';
import type { Place } from '../../tree/places.js';
import type { Meaning } from './meaning.js';

export interface Span {
  from: number;
  to: number;
}
export type Box = { x: Span; y: Span };

/** Where a shape lies, if a `box` rule says and it has all four numbers. */
export function boxOf(place: Place, meaning: Meaning): Box | undefined {
  const rule = meaning.rulesAt('box', place).at(-1);
  const [x, y, width, height] = (rule ? [rule.x, rule.y, rule.width, rule.height] : []).map((field) =>
    parseDecimal(attribute(place.element, field) ?? ''),
  );
  if (x === undefined || y === undefined || width === undefined || height === undefined) return undefined;
  return { x: { from: x, to: x + width }, y: { from: y, to: y + height } };
}

/** Neither can hide any of the other. What has no box may lie anywhere. */
export function areApart(a: Box | undefined, b: Box | undefined): boolean {
  const isGap = (one: Span, other: Span): boolean => one.to < other.from || other.to < one.from;
  return a !== undefined && b !== undefined && (isGap(a.x, b.x) || isGap(a.y, b.y));
}
