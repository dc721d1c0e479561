import { direction } from '../../src/toolkit/meaning/angles.js';
import { place, type Matrix, type Point } from './geometry.js';
import { ratio } from './numbers.js';

/** Nearer than this to half an ellipse, the centre would swing with the last digit that a save writes. */
const NEARLY_HALF = 0.99999;

/** The control points of four curves that follow a path's `A` command, or undefined if it is a straight line. */
export function arcCurves(fromX: number, fromY: number, values: number[]): number[] | undefined {
  const [givenX = 0, givenY = 0, turn = 0, large = 0, sweep = 0, toX = 0, toY = 0] = values;
  const [cosine, sine] = direction(turn);
  const [halfX, halfY] = [(fromX - toX) / 2, (fromY - toY) / 2];
  // Here the ellipse is the unit circle, and the arc runs from (x, y) to (-x, -y).
  let x = ratio(cosine * halfX + sine * halfY, Math.abs(givenX));
  let y = ratio(cosine * halfY - sine * halfX, Math.abs(givenY));
  const reach = x * x + y * y;
  if (givenX === 0 || givenY === 0 || !(reach > 0)) return undefined;
  const growth = reach > NEARLY_HALF ? Math.sqrt(reach) : 1;
  [x, y] = [x / growth, y / growth];
  const offset = reach > NEARLY_HALF ? 0 : Math.sqrt((1 - reach) / reach) * (large === sweep ? -1 : 1);
  const [centreX, centreY] = [offset * y, -offset * x];
  const [radiusX, radiusY] = [Math.abs(givenX) * growth, Math.abs(givenY) * growth];
  const ellipse: Matrix = [
    cosine * radiusX,
    sine * radiusX,
    -sine * radiusY,
    cosine * radiusY,
    (fromX + toX) / 2,
    (fromY + toY) / 2,
  ];
  const way = sweep ? 1 : -1;
  const stops = halved(halved([[x - centreX, y - centreY] as const, [-x - centreX, -y - centreY] as const], way), way);
  return stops
    .slice(1)
    .flatMap((to, index) => curve(stops[index] ?? to, to, way))
    .flatMap(([u, v]) => place(ellipse, u + centreX, v + centreY));
}

/** Adds the point of the unit circle that is halfway between each two. */
function halved(points: Point[], way: number): Point[] {
  return points.flatMap((to, index) => {
    const from = points[index - 1];
    return from ? [midway(from, to, way), to] : [to];
  });
}

function midway([fromX, fromY]: Point, [toX, toY]: Point, way: number): Point {
  const [x, y] = [(toY - fromY) * way, (fromX - toX) * way];
  const length = Math.sqrt(x * x + y * y);
  return [ratio(x, length), ratio(y, length)];
}

function curve(from: Point, to: Point, way: number): Point[] {
  const [x, y] = midway(from, to, way);
  const handle = (4 / 3) * ratio(from[0] * y - from[1] * x, 1 + from[0] * x + from[1] * y);
  return [
    [from[0] - handle * from[1], from[1] + handle * from[0]],
    [to[0] + handle * to[1], to[1] - handle * to[0]],
    to,
  ];
}
