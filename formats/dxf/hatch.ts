import type { Element } from '../../src/kernel/index.js';
import { element } from '../../src/toolkit/tree/elements.js';
import { arc, ellipse, line, pointsOf, segments, writtenAngle, writtenPoints } from './curves.js';
import { DxfRecord, written } from './records.js';

/** A hatch holds the edges of its boundary. */
export function hatch(record: DxfRecord): Element {
  const end = record.groups.findIndex(([code]) => code === 75);
  const boundary = new DxfRecord(record.type, end < 0 ? record.groups : record.groups.slice(0, end));
  const settings = new DxfRecord(record.type, end < 0 ? [] : record.groups.slice(end));
  const edges = boundary
    .split(92)
    .flatMap((loop) => (loop.hasFlag(92, 2) ? segments(loop.split(10), true) : loop.split(72).map(edge)))
    .map(({ name, attributes: { polyline, ...attributes } }) => element(name, attributes));
  if (record.hasFlag(70, 1)) return element('hatch', { pattern: 'solid' }, edges);
  const [scale, angle] = [written(settings.number(41, 1)), writtenAngle(settings.number(52))];
  return element('hatch', { pattern: record.text(2).toLowerCase(), scale, angle }, edges);
}

function edge(part: DxfRecord): Element {
  // A clockwise edge's angles are measured clockwise too.
  const clockwise = part.number(73, 1) === 0;
  const [start, end] = clockwise ? [-part.number(51), -part.number(50)] : [part.number(50), part.number(51)];
  switch (part.number(72)) {
    case 1:
      return line(part.point(10), part.point(11));
    case 2:
      return arc(part.point(10), part.number(40), start, end);
    case 3:
      return ellipse(part.point(10), part.point(11), part.number(40), start, end);
    default:
      return element('spline', { points: writtenPoints(pointsOf(part, 10)) });
  }
}
