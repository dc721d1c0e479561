import type { Element } from '../../src/kernel/index.js';
import { angleOf } from '../../src/toolkit/meaning/angles.js';
import { element, normalizeSpace } from '../../src/toolkit/tree/elements.js';
import { distance, endFields, pointFields, writtenAngle, writtenPoints, type Point } from './curves.js';
import { decodeCharacters, decodeMarkup } from './escapes.js';
import { written, type DxfRecord, type Fields } from './records.js';

const ACROSS = ['left', 'center', 'right', 'aligned', 'middle', 'fit'];
const UP = ['baseline', 'bottom', 'middle', 'top'];
const DIMENSIONS = ['linear', 'aligned', 'angular', 'diameter', 'radius', 'angular', 'ordinate'];

export function singleLineText(record: DxfRecord): Element[] {
  const [across = 'left', up = 'baseline'] = [ACROSS[record.number(72)], UP[record.number(73)]];
  const stretched = across === 'aligned' || across === 'fit';
  // The first point of a text with any other alignment is computed from its font.
  const anchored = !stretched && (across !== 'left' || up !== 'baseline') && record.text(11) !== '';
  const fields = {
    ...pointFields(record.point(anchored ? 11 : 10)),
    ...(stretched ? pointFields(record.point(11), '2') : {}),
    align: `${up} ${across}`,
    angle: writtenAngle(record.number(50)),
    stretch: written(record.number(41, 1)),
  };
  return text(record, fields, decodeCharacters(record.text(1)));
}

export function multiLineText(record: DxfRecord): Element[] {
  const corner = Math.min(8, Math.max(0, Math.floor(record.number(71, 1)) - 1));
  const fields = {
    ...pointFields(record.point(10)),
    align: `${UP[3 - Math.floor(corner / 3)]} ${ACROSS[corner % 3]}`,
    angle: writtenAngle(record.text(11) ? angleOf(...record.point(11)) : record.number(50)),
    stretch: '1',
    ...(record.number(44, 1) === 1 ? {} : { line_spacing: written(record.number(44)) }),
  };
  const chunks = [3, 1].flatMap((wanted) => record.groups.filter(([code]) => code === wanted));
  return text(record, fields, decodeMarkup(chunks.map(([, value]) => value).join('')));
}

function text(record: DxfRecord, fields: Fields, words: string): Element[] {
  const look = { height: written(record.number(40)), font: record.text(7, 'standard').toLowerCase() };
  return normalizeSpace(words) ? [element('text', { ...fields, ...look }, [words])] : [];
}

/** A dimension is what it measures. Its arrows and figures are drawn anew on each save. */
export function dimension(record: DxfRecord): Element {
  const type = Math.floor(Math.abs(record.number(70))) % 8;
  const kind = DIMENSIONS[type] ?? 'other';
  const label = decodeMarkup(record.text(1, '<>'));
  return element('dimension', { kind, ...measured(record, kind, type), label });
}

function measured(record: DxfRecord, kind: string, type: number): Fields {
  const [base, rim] = [record.point(10), record.point(15)];
  if (kind === 'radius' || kind === 'diameter') {
    const centre: Point = kind === 'radius' ? base : [(base[0] + rim[0]) / 2, (base[1] + rim[1]) / 2];
    return { ...pointFields(centre), radius: written(distance(centre, rim)), placed_at: writtenPoints([rim]) };
  }
  const ends = endFields(record.point(13), record.point(14));
  if (type === 2) return { ...ends, points: writtenPoints([rim, base]), placed_at: writtenPoints([record.point(16)]) };
  const placed = { ...ends, placed_at: writtenPoints([base]) };
  if (kind === 'linear') return { ...placed, angle: writtenAngle(record.number(50), 180) };
  return kind === 'angular' ? { ...placed, points: writtenPoints([rim]) } : placed;
}
