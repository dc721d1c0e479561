import type { LinesView } from '../../src/kernel/index.js';
import { normalizeSpace } from '../../src/toolkit/tree/elements.js';
import { formatNumber, parseDecimal, roundTo } from '../../src/toolkit/text/numbers.js';
import { malformed } from '../../src/toolkit/read-failures.js';

export type Group = [code: number, value: string];
export type Fields = Record<string, string>;

const CODE = /^[ \t]*(-?[0-9]{1,4})[ \t]*$/;
const COMMENT = 999;
const LARGEST = 1e15;

/** The groups from one code 0 to the next: an entity, a layer, or the start of a section. */
export class DxfRecord {
  constructor(
    readonly type: string,
    readonly groups: Group[] = [],
  ) {}

  text(code: number, fallback = ''): string {
    return normalizeSpace(this.groups.find(([held]) => held === code)?.[1] ?? '') || fallback;
  }

  number(code: number, fallback = 0): number {
    return numberOf(this.text(code), fallback);
  }

  /** A point's y has the code ten after its x. */
  point(code: number): [number, number] {
    return [this.number(code), this.number(code + 10)];
  }

  hasFlag(code: number, bit: number): boolean {
    return Math.floor(Math.abs(this.number(code)) / bit) % 2 === 1;
  }

  /** The parts that each start with this code, such as a polyline's vertices. */
  split(code: number): DxfRecord[] {
    const parts: DxfRecord[] = [];
    for (const group of this.groups) {
      if (group[0] === code) parts.push(new DxfRecord(this.type));
      parts.at(-1)?.groups.push(group);
    }
    return parts;
  }
}

function numberOf(text: string, fallback: number): number {
  const value = parseDecimal(text);
  return value !== undefined && Math.abs(value) < LARGEST ? value : fallback;
}

export function written(value: number): string {
  return formatNumber(roundTo(value, 4));
}

export function opensAsDxf(lines: readonly string[]): boolean {
  let index = 0;
  while (normalizeSpace(lines[index] ?? '') === String(COMMENT)) index += 2;
  const [code, type, next] = lines.slice(index, index + 3).map(normalizeSpace);
  return code === '0' && type === 'SECTION' && next === '2';
}

export function readRecords({ lines }: LinesView): DxfRecord[] {
  const records: DxfRecord[] = [];
  for (let index = 0; index + 1 < lines.length; index += 2) {
    const digits = CODE.exec(lines[index] ?? '')?.[1];
    if (digits === undefined) throw malformed('DXF', `line ${index + 1} should hold a group code`);
    const [code, value] = [Number(digits), lines[index + 1] ?? ''];
    if (code === 0 && normalizeSpace(value) === 'EOF') return records;
    if (code === 0) records.push(new DxfRecord(normalizeSpace(value)));
    else if (code !== COMMENT) records.at(-1)?.groups.push([code, value]);
  }
  throw malformed('DXF', 'it ends before its EOF, so it was cut short');
}
