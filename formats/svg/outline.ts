import { arcCurves } from './arcs.js';
import { boxAround, type Box, type Matrix } from './geometry.js';
import { bounded, NUMBER, ratio, written } from './numbers.js';

/** A path in absolute `M`, `L`, `C` and `Z` commands alone, with their points as x, y, x, y... */
export interface Outline {
  commands: string[];
  points: number[];
}

const COMMAND = /([MLHVCSQTAZmlhvcsqtaz])([^MLHVCSQTAZmlhvcsqtaz]*)/g;
const NUMBERS = new RegExp(NUMBER, 'g');
const ARITY: Record<string, number> = { M: 2, L: 2, H: 1, V: 1, C: 6, S: 4, Q: 4, T: 2, A: 7 };
const SAME_POINT = 0.001;

export function parseOutline(data: string): Outline {
  const pen = new Pen();
  for (const [, letter = '', text = ''] of data.matchAll(COMMAND)) {
    let command = letter.toUpperCase();
    const relative = command !== letter;
    if (command === 'Z') {
      pen.close();
      continue;
    }
    const numerals: string[] = text.match(NUMBERS) ?? [];
    const values = command === 'A' ? arcValues(numerals) : numerals.map(bounded);
    const arity = ARITY[command] ?? 2;
    for (let start = 0; start + arity <= values.length; start += arity) {
      pen.draw(command, values.slice(start, start + arity), relative);
      if (command === 'M') command = 'L';
    }
  }
  return pen;
}

/** An arc's two flags need nothing after them: `a5 5 0 0110 0` ends at 10, 0. */
function arcValues(numerals: string[]): number[] {
  const values: number[] = [];
  for (let numeral of numerals) {
    while ([3, 4].includes(values.length % 7) && /^[01]\.?[0-9]/.test(numeral)) {
      values.push(Number(numeral[0]));
      numeral = numeral.slice(1);
    }
    values.push(bounded(numeral));
  }
  return values;
}

class Pen implements Outline {
  readonly commands: string[] = [];
  readonly points: number[] = [];
  private x = 0;
  private y = 0;
  private start = [0, 0];
  private drawing = false;
  /** The control point that a following `S` or `T` mirrors. */
  private smooth: [command: string, x: number, y: number] | undefined;

  draw(command: string, values: number[], relative: boolean): void {
    const { x, y, smooth } = this;
    if (command === 'H') values = [values[0] ?? 0, relative ? 0 : y];
    if (command === 'V') values = [relative ? 0 : x, values[0] ?? 0];
    const settings = command === 'A' ? values.splice(0, 5) : [];
    if (relative) values = values.map((value, index) => value + (index % 2 ? y : x));
    if (command === 'S' || command === 'T')
      values = smooth?.[0] === command ? [2 * x - smooth[1], 2 * y - smooth[2], ...values] : [x, y, ...values];
    const [a = 0, b = 0, c = 0, d = 0] = values;
    this.smooth = undefined;
    if (command === 'M') {
      [this.x, this.y, this.start, this.drawing] = [a, b, values, false];
    } else if (command === 'C' || command === 'S') {
      this.add('C', values);
      this.smooth = ['S', c, d];
    } else if (command === 'Q' || command === 'T') {
      this.add('C', [(x + 2 * a) / 3, (y + 2 * b) / 3, (c + 2 * a) / 3, (d + 2 * b) / 3, c, d]);
      this.smooth = ['T', a, b];
    } else {
      const curves = command === 'A' ? arcCurves(x, y, [...settings, a, b]) : undefined;
      if (curves) for (let start = 0; start < 24; start += 6) this.add('C', curves.slice(start, start + 6));
      else this.add('L', values);
    }
  }

  /** A last line back to the start is what `Z` draws anyway. */
  close(): void {
    const [x = 0, y = 0] = this.start;
    const atStart = Math.abs(this.x - x) < SAME_POINT && Math.abs(this.y - y) < SAME_POINT;
    if (atStart && this.commands.at(-1) === 'L' && this.drawing) {
      this.commands.pop();
      this.points.length -= 2;
    }
    if (this.drawing) this.commands.push('Z');
    [this.x, this.y, this.drawing, this.smooth] = [x, y, false, undefined];
  }

  private add(command: string, values: number[]): void {
    if (!this.drawing) {
      this.commands.push('M');
      this.points.push(...this.start);
      this.drawing = true;
    }
    this.commands.push(command);
    this.points.push(...values);
    [this.x = 0, this.y = 0] = values.slice(-2);
  }
}

export function placeOutline([a, b, c, d, e, f]: Matrix, { commands, points }: Outline): Outline {
  const placed = points.map((value, index) =>
    index % 2 ? b * (points[index - 1] ?? 0) + d * value + f : a * value + c * (points[index + 1] ?? 0) + e,
  );
  return { commands, points: placed };
}

/** The box of the line itself, which a curve's control points may lie outside. */
export function outlineBox({ commands, points }: Outline): Box {
  const reached: number[] = [];
  let index = 0;
  for (const command of commands) {
    if (command === 'Z') continue;
    if (command === 'C') {
      const [x0 = 0, y0 = 0, x1 = 0, y1 = 0, x2 = 0, y2 = 0, x3 = 0, y3 = 0] = points.slice(index - 2, index + 6);
      for (const x of turningPoints(x0, x1, x2, x3)) reached.push(x, y0);
      for (const y of turningPoints(y0, y1, y2, y3)) reached.push(x0, y);
      index += 4;
    }
    reached.push(points[index] ?? 0, points[index + 1] ?? 0);
    index += 2;
  }
  return boxAround(reached);
}

function turningPoints(p0: number, p1: number, p2: number, p3: number): number[] {
  if ((p1 - p0) * (p1 - p3) <= 0 && (p2 - p0) * (p2 - p3) <= 0) return [];
  const [a, b, c] = [p3 - p0 + 3 * (p1 - p2), p0 - 2 * p1 + p2, p1 - p0];
  const square = b * b - a * c;
  if (!(square >= 0)) return [];
  const q = b < 0 ? Math.sqrt(square) - b : -Math.sqrt(square) - b;
  return [ratio(q, a), ratio(c, q)].filter((t) => t > 0 && t < 1).map((t) => p0 + t * (3 * c + t * (3 * b + t * a)));
}

/** The path's data, measured from its own box's corner, so that moving it changes only `x` and `y`. */
export function writeOutline(outline: Outline, [left, top]: Box): string {
  const { commands } = outline;
  const points = /^ML+Z$/.test(commands.join('')) ? fromTopCorner(outline.points) : outline.points;
  const words: string[] = [];
  let index = 0;
  for (const command of commands) {
    words.push(command);
    const end = index + (command === 'C' ? 6 : command === 'Z' ? 0 : 2);
    for (; index < end; index++) words.push(written((points[index] ?? 0) - (index % 2 ? top : left)));
  }
  return words.join(' ');
}

/** Inkscape starts a polygon one corner further each time that it writes it. The odd slope keeps corners from tying. */
function fromTopCorner(points: number[]): number[] {
  const rank = (index: number): number => (points[index] ?? 0) * 0.3183 + (points[index + 1] ?? 0);
  let first = 0;
  for (let index = 2; index < points.length; index += 2) if (rank(index) < rank(first)) first = index;
  return points.slice(first).concat(points.slice(0, first));
}
