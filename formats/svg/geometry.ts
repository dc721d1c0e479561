import { angleOf, direction } from '../../src/toolkit/meaning/angles.js';
import { numbersIn, ratio, written } from './numbers.js';

/** SVG's `matrix(a b c d e f)`. */
export type Matrix = readonly [number, number, number, number, number, number];
export type Point = readonly [number, number];
export type Box = readonly [left: number, top: number, right: number, bottom: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const OPERATION = /(matrix|translate|scale|rotate|skewX|skewY)[ \t\r\n]*\(([^()]*)\)/g;

export function multiply([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix {
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

export function place([a, b, c, d, e, f]: Matrix, x: number, y: number): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** How much a matrix enlarges a length that has no direction, such as a stroke's width. */
export function scaleOf([a, b, c, d]: Matrix): number {
  return Math.sqrt(Math.abs(a * d - b * c));
}

export function transformed(matrix: Matrix, transform: string | undefined): Matrix {
  if (!transform) return matrix;
  for (const [, name = '', values] of transform.matchAll(OPERATION))
    matrix = multiply(matrix, operation(name, numbersIn(values)));
  return matrix;
}

function operation(name: string, values: number[]): Matrix {
  const [first = 0, second = 0, third = 0] = values;
  if (name === 'matrix') return values.length === 6 ? (values as unknown as Matrix) : IDENTITY;
  if (name === 'translate') return [1, 0, 0, 1, first, second];
  if (name === 'scale') return [first, 0, 0, values.length > 1 ? second : first, 0, 0];
  const [cosine, sine] = direction(first);
  if (name === 'skewX') return [1, 0, ratio(sine, cosine), 1, 0, 0];
  if (name === 'skewY') return [1, ratio(sine, cosine), 0, 1, 0, 0];
  return multiply([cosine, sine, -sine, cosine, second, third], [1, 0, 0, 1, -second, -third]);
}

/** The box around points given as x, y, x, y... */
export function boxAround(coordinates: readonly number[]): Box {
  let [left = 0, top = 0] = coordinates;
  let [right, bottom] = [left, top];
  for (let index = 2; index < coordinates.length; index += 2) {
    const [x, y] = [coordinates[index] ?? 0, coordinates[index + 1] ?? 0];
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  return [left, top, right, bottom];
}

export function placeBox(matrix: Matrix, [left, top, right, bottom]: Box): Box {
  const corners = [
    place(matrix, left, top),
    place(matrix, right, top),
    place(matrix, right, bottom),
    place(matrix, left, bottom),
  ];
  return boxAround(corners.flat());
}

export function boxFields([left, top, right, bottom]: Box): Record<string, string> {
  return { x: written(left), y: written(top), width: written(right - left), height: written(bottom - top) };
}

/** What a matrix makes of the unit circle: half its width and height, and how far down its rightmost point is. */
export function ellipseOf([a, b, c, d]: Matrix): [number, number, number] {
  const halfWidth = Math.sqrt(a * a + c * c);
  return [halfWidth, Math.sqrt(b * b + d * d), ratio(a * b + c * d, halfWidth)];
}

/** How a matrix turns a text or a picture. The rotation is clockwise. */
export function orientationFields([a, b, c, d]: Matrix): Record<string, string> {
  const area = a * d - b * c;
  const angle = angleOf(d, -c);
  const fields: Record<string, string> = { rotation: written(angle < -179.99 ? angle + 360 : angle) };
  const skew = angleOf(Math.abs(area), a * c + b * d);
  if (Math.abs(skew) > 0.05) fields.skew = written(skew);
  if (area < 0) fields.mirrored = 'true';
  return fields;
}

/** The matrix that fits a `viewBox` into an area at the origin. */
export function fitted(viewBox: number[], width: number, height: number, stretch: boolean): Matrix {
  const [left = 0, top = 0, innerWidth = 0, innerHeight = 0] = viewBox;
  if (!(innerWidth > 0 && innerHeight > 0)) return IDENTITY;
  let [across, down] = [width / innerWidth, height / innerHeight];
  if (!stretch) across = down = across < down ? across : down;
  const [x, y] = [(width - innerWidth * across) / 2, (height - innerHeight * down) / 2];
  return [across, 0, 0, down, x - left * across, y - top * down];
}
