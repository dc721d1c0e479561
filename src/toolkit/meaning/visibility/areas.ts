// How much of a line of text lies under an ellipse and two boxes is found by trying points of it.
import type { Box, Span } from '../comparison/boxes.js';

export type Point = [x: number, y: number];
export type Region = (point: Point) => boolean;

/** A longer outline is thinned to this many corners. */
const MOST_CORNERS = 400;

/** Points spread evenly over each box. */
export function pointsIn(boxes: Box[], across: number, down: number): Point[] {
  const steps = ({ from, to }: Span, count: number): number[] =>
    Array.from({ length: count }, (_, step) => from + ((step + 0.5) * (to - from)) / count);
  return boxes.flatMap((box) => steps(box.x, across).flatMap((x) => steps(box.y, down).map((y): Point => [x, y])));
}

export function holds({ x, y }: Box, [across, down]: Point): boolean {
  return x.from <= across && across <= x.to && y.from <= down && down <= y.to;
}

export function lengthOf({ from, to }: Span): number {
  return to - from;
}

export function boxAround(boxes: Box[]): Box {
  const join = (a: Span, b: Span): Span => ({ from: Math.min(a.from, b.from), to: Math.max(a.to, b.to) });
  return boxes.reduce((all, box) => ({ x: join(all.x, box.x), y: join(all.y, box.y) }));
}

/** How much of `inner` lies in `outer`, from 0 to 1. */
export function shareIn(inner: Box, outer: Box): number {
  const along = (own: Span, other: Span): number => {
    const overlap = Math.min(own.to, other.to) - Math.max(own.from, other.from);
    return own.to > own.from ? Math.max(0, overlap) / lengthOf(own) : Number(overlap >= 0);
  };
  return along(inner.x, outer.x) * along(inner.y, outer.y);
}

export function ellipseIn({ x, y }: Box): Region {
  const offCentre = (span: Span, at: number): number => (2 * at - span.from - span.to) / lengthOf(span);
  return ([across, down]) => Math.hypot(offCentre(x, across), offCentre(y, down)) <= 1;
}

/** What a path of `M`, `L`, `C` and `Z` fills. It is read only when a point of its box is asked about. */
export function pathIn(box: Box, data: string): Region {
  let rings: Point[][] | undefined;
  return (point) => {
    if (!holds(box, point)) return false;
    rings ??= ringsOf(data);
    const own: Point = [point[0] - box.x.from, point[1] - box.y.from];
    return rings.reduce((turns, ring) => turns + windings(ring, own), 0) !== 0;
  };
}

/** A curve is taken for the line through its control points. */
function ringsOf(data: string): Point[][] {
  const parts = data.split('M').map((part) => (part.match(/-?[\d.]+/g) ?? []).map(Number));
  const stride = 2 * Math.ceil(parts.reduce((count, part) => count + part.length / 2, 0) / MOST_CORNERS);
  return parts
    .filter((numbers) => numbers.length > 2 * stride)
    .map((numbers) => numbers.flatMap((x, at): Point[] => (at % stride ? [] : [[x, numbers[at + 1] ?? 0]])));
}

function windings(ring: Point[], [x, y]: Point): number {
  return ring.reduce((turns, [fromX, fromY], at) => {
    const [toX, toY] = ring[(at + 1) % ring.length]!;
    if (fromY <= y === toY <= y) return turns;
    return fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY) > x ? turns + Math.sign(toY - fromY) : turns;
  }, 0);
}
