import type { Element } from '../../src/kernel/index.js';
import { element, normalizeSpace } from '../../src/toolkit/tree/elements.js';
import { parseDecimal } from '../../src/toolkit/text/numbers.js';
import { dimension, multiLineText, singleLineText } from './annotations.js';
import {
  arc,
  DEGREES_PER_RADIAN,
  ellipse,
  line,
  pointFields,
  pointsOf,
  segments,
  writtenAngle,
  writtenPoints,
} from './curves.js';
import { decodeCharacters } from './escapes.js';
import { hatch } from './hatch.js';
import { penFields } from './pen.js';
import { written, type DxfRecord, type Fields } from './records.js';

/** Handles, class names, and what every entity shows under a name of its own. */
const BOOKKEEPING = new Set([5, 6, 8, 62, 67, 100, 102, 330, 340, 360, 370, 390, 420]);

/** `vertices` are the records that follow an old-style polyline. */
export function entitiesOf(record: DxfRecord, vertices: DxfRecord[]): Element[] {
  const common: Fields = { layer: decodeCharacters(record.text(8, '0')), ...penFields(record) };
  if (record.number(30) !== 0) common.z = written(record.number(30));
  if (record.number(60) !== 0) common.hidden = 'true';
  if (record.number(67) !== 0) common.paper_space = 'true';
  return geometryOf(record, vertices).map(({ name, attributes, children }) =>
    element(name, { ...attributes, ...common }, children),
  );
}

function geometryOf(record: DxfRecord, vertices: DxfRecord[]): Element[] {
  // A mirrored entity may be saved as seen from behind the paper.
  const side = record.number(230, 1) < 0 ? -1 : 1;
  const [x, y] = record.point(10);
  switch (record.type) {
    case 'LINE':
      return [line([x, y], record.point(11))];
    case 'POINT':
      return [element('point', pointFields([x, y]))];
    case 'CIRCLE':
    case 'ARC': {
      const [start, end] = [record.number(50), record.number(51)];
      return [arc([side * x, y], record.number(40), side > 0 ? start : 180 - end, side > 0 ? end : 180 - start)];
    }
    case 'ELLIPSE': {
      const [start, end] = [record.number(41) * DEGREES_PER_RADIAN, record.number(42) * DEGREES_PER_RADIAN];
      return [ellipse([x, y], record.point(11), record.number(40), side > 0 ? start : -end, side > 0 ? end : -start)];
    }
    case 'LWPOLYLINE':
    case 'POLYLINE':
      return segments(record.type === 'POLYLINE' ? vertices : record.split(10), record.hasFlag(70, 1), side);
    case 'SPLINE': {
      const points = writtenPoints(pointsOf(record, record.text(10) ? 10 : 11));
      return [element('spline', { points, degree: written(record.number(71)), closed: String(record.hasFlag(70, 1)) })];
    }
    case 'SOLID':
    case 'TRACE':
      return [
        element('solid', {
          points: writtenPoints([10, 11, 12, record.text(13) ? 13 : 12].map((code) => record.point(code))),
        }),
      ];
    case 'LEADER':
      return [element('leader', { points: writtenPoints(pointsOf(record, 10)) })];
    case 'TEXT':
    case 'ATTRIB':
      return singleLineText(record);
    case 'MTEXT':
      return multiLineText(record);
    case 'DIMENSION':
      return [dimension(record)];
    case 'HATCH':
      return [hatch(record)];
    case 'INSERT':
      return [insert(record)];
    case 'VIEWPORT':
    case 'SEQEND':
      return [];
    default:
      return [unknown(record)];
  }
}

function insert(record: DxfRecord): Element {
  const [columns, rows] = [record.number(70, 1), record.number(71, 1)];
  const array = [columns, rows, record.number(44), record.number(45)].map(written).join(' ');
  return element('insert', {
    block: decodeCharacters(record.text(2)),
    ...pointFields(record.point(10)),
    scale_x: written(record.number(41, 1)),
    scale_y: written(record.number(42, 1)),
    angle: writtenAngle(record.number(50)),
    ...(columns > 1 || rows > 1 ? { array } : {}),
  });
}

/** It is kept as its groups, so that damage to it is seen. */
function unknown({ type, groups }: DxfRecord): Element {
  const told = groups
    .filter(([code]) => !BOOKKEEPING.has(code))
    .map(([code, given]) => {
      const value = normalizeSpace(given);
      const number = parseDecimal(value);
      return `${code}=${number === undefined ? value : written(number)}`;
    });
  return element('entity', { type, groups: told.join(' ') });
}
