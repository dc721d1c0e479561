import type { Element } from '../../src/kernel/index.js';
import { angleOf } from '../../src/toolkit/meaning/angles.js';
import { element } from '../../src/toolkit/tree/elements.js';
import { roundTo } from '../../src/toolkit/text/numbers.js';
import { written, type DxfRecord, type Fields } from './records.js';

export type Point = [number, number];

/** Lengths and angles nearer than this are the same to a user. */
export const TOLERANCE = 0.001;
export const DEGREES_PER_RADIAN = 180 / Math.PI;

export function pointFields([x, y]: Point, suffix = ''): Fields {
  return { [`x${suffix}`]: written(x), [`y${suffix}`]: written(y) };
}

/** Two points, the left or else the lower one first, whichever was drawn first. */
export function endFields(from: Point, to: Point): Fields {
  const backwards = Math.abs(from[0] - to[0]) > TOLERANCE ? from[0] > to[0] : from[1] > to[1];
  return { ...pointFields(backwards ? to : from, '1'), ...pointFields(backwards ? from : to, '2') };
}

export function writtenPoints(points: Point[]): string {
  return points.map(([x, y]) => `${written(x)} ${written(y)}`).join(', ');
}

export function distance([x1, y1]: Point, [x2, y2]: Point): number {
  return Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
}

/** An angle from 0 up to a whole `turn`. */
export function writtenAngle(degrees: number, turn = 360): string {
  const angle = ((degrees % turn) + turn) % turn;
  return written(angle > turn - TOLERANCE ? 0 : angle);
}

export function line(from: Point, to: Point): Element {
  return element('line', { ...endFields(from, to), polyline: 'false' });
}

/** Counter-clockwise from `start` to `end`. One that closes is a circle. */
export function arc(centre: Point, radius: number, start = 0, end = 0): Element {
  const fields = { ...pointFields(centre), radius: written(radius) };
  const sweep = sweepFields(start, end);
  return sweep ? element('arc', { ...fields, ...sweep, polyline: 'false' }) : element('circle', fields);
}

function sweepFields(start: number, end: number): Fields | undefined {
  if (roundTo(Number(writtenAngle(end - start)), 3) === 0) return undefined;
  return { start_angle: writtenAngle(start), end_angle: writtenAngle(end) };
}

/** `axis` runs from the centre to one end of the first axis, from where `start` and `end` are measured. */
export function ellipse(centre: Point, axis: Point, ratio: number, start: number, end: number): Element {
  const length = distance([0, 0], axis);
  const [major, minor] = ratio > 1 ? [length * ratio, length] : [length, length * ratio];
  const given = angleOf(...axis);
  const angle = writtenAngle(given + (ratio > 1 ? 90 : 0), 180);
  const shift = given - Number(angle);
  const fields = { ...pointFields(centre), major_radius: written(major), minor_radius: written(minor), angle };
  return element('ellipse', { ...fields, ...sweepFields(start + shift, end + shift) });
}

/**
 * A polyline is the lines and arcs that it is made of. So its start and direction mean nothing, and a rectangle is
 * the same from the rectangle tool as from four lines, but for their `polyline` field.
 */
export function segments(vertices: DxfRecord[], closed: boolean, side = 1): Element[] {
  return vertices.flatMap((vertex, index) => {
    const next = vertices[index + 1] ?? (closed ? vertices[0] : undefined);
    if (!next) return [];
    const from: Point = [side * vertex.number(10), vertex.number(20)];
    const to: Point = [side * next.number(10), next.number(20)];
    if (distance(from, to) < 1e-9) return [];
    const { name, attributes } = bulging(from, to, side * vertex.number(42));
    return [element(name, { ...attributes, polyline: 'true' })];
  });
}

/** The bulge is the tangent of a quarter of the arc's angle, and negative for a clockwise one. */
function bulging(from: Point, to: Point, bulge: number): Element {
  if (Math.abs(bulge) < 1e-5) return line(from, to);
  const lean = (1 / bulge - bulge) / 4;
  const x = (from[0] + to[0]) / 2 - (to[1] - from[1]) * lean;
  const y = (from[1] + to[1]) / 2 + (to[0] - from[0]) * lean;
  const [start, end] = [angleOf(from[0] - x, from[1] - y), angleOf(to[0] - x, to[1] - y)];
  return arc([x, y], distance([x, y], from), bulge > 0 ? start : end, bulge > 0 ? end : start);
}

export function pointsOf(record: DxfRecord, code: number): Point[] {
  return record.split(code).map((part) => part.point(code));
}
