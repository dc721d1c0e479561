import { childElements, firstChild, isElement, normalizeSpace } from '../../src/toolkit/tree/elements.js';
import { fraction } from './colours.js';
import { IDENTITY, orientationFields, place, placeBox, scaleOf, type Box } from './geometry.js';
import { CHARACTER_WIDTH, letterSteps, stepFields, stepToPart } from './letter-steps.js';
import { lengthOf, ratio, written, writtenAll } from './numbers.js';
import { across, borrowing, down, enter, type Fields, type Figure, type Scope } from './scope.js';
import { shapeOf } from './shapes.js';
import { linkOf } from './source.js';
import { characterFields, lineSpacing } from './text-style.js';

/** No font is read, so a text's box is an estimate. This is in font sizes. */
const ASCENT = 0.8;
/** In degrees. */
const MOST_TURN = 45;
const UNSEEN = new Set(['title', 'desc', 'metadata', 'flowRegion', 'flowRegionExclude']);
const ALIGNMENTS = new Map(Object.entries({ middle: 'center', center: 'center', end: 'right', right: 'right' }));

interface Run {
  text: string;
  scope: Scope;
}

/** What a walk through a text has read so far. */
interface Reading {
  flowed: boolean;
  runs: Run[];
  lines: number;
  /** Where the first characters stand. */
  start: [number, number];
  /** Where the last part with a place of its own starts, and how many letters have followed. */
  x: number;
  y: number;
  letters: number;
  steps: number[];
  /** The product of the opacities that its parts have of their own. */
  faintest: number;
  /** Kerning, and the places of parts that were positioned one by one. */
  shifts: string[];
  hasTurnedLetters?: boolean;
  path?: Figure;
}

/** One member for a clicked or a flowed text, which holds what its user reads. */
export function textOf(scope: Scope): Figure {
  const frame = frameOf(scope);
  const wrapAt = lengthOf(scope.style.get('inline-size'));
  const start: [number, number] = [across(scope, 'x'), down(scope, 'y')];
  const reading: Reading = {
    flowed: !!frame || wrapAt > 0,
    runs: [],
    lines: 0,
    start,
    x: start[0],
    y: start[1],
    letters: 0,
    steps: [],
    faintest: 1,
    shifts: [],
  };
  read(scope, reading);
  const whole = reading.runs.map((run) => run.text).join('');
  const text = whole.replace(/(?<! ) +(?=\n|$)/g, '').replace(/(?<!\n)\n+$/, '');
  const { main, fields } = formatting(reading.runs);
  if (!main) return { tag: 'text', fields, box: undefined };

  const { matrix } = scope;
  const [x, y] = frame ?? reading.start;
  const [anchorX, anchorY] = reading.path?.box ?? place(matrix, x, y);
  const alignment = main.style.get(frame ? 'text-align' : 'text-anchor');
  fields.align = alignment === 'justify' ? alignment : (ALIGNMENTS.get(alignment) ?? 'left');
  Object.assign(fields, { anchor_x: written(anchorX), anchor_y: written(anchorY) }, orientationFields(matrix));
  const scale = scaleOf(matrix);
  const stretch = ratio(Math.sqrt(matrix[0] * matrix[0] + matrix[1] * matrix[1]), scale);
  if (Math.abs(stretch - 1) > 0.002) fields.stretch = written(stretch);
  if (frame) fields.frame = writtenAll([(frame[2] - x) * scale, (frame[3] - y) * scale]);
  else if (wrapAt > 0) fields.frame = written(wrapAt * scale);
  if (reading.flowed || text.includes('\n')) fields.line_spacing = written(lineSpacing(main));
  if (reading.shifts.length) fields.shifts = reading.shifts.join(', ');
  if (reading.path) fields.along = reading.path.fields.d ?? reading.path.tag;
  const area = estimateBox(text, main, fields.align, frame ?? [x, y - ASCENT * main.style.fontSize, x, y], wrapAt);
  Object.assign(fields, stepFields(reading.steps));
  if (reading.faintest < 1) fields.part_opacity = written(reading.faintest);
  if (reading.hasTurnedLetters) fields.letters_turned = 'true';
  const fullness = frame ? ratio(area[3] - area[1], frame[3] - frame[1]) : 0;
  if (fullness > 1) fields.fullness = written(fullness);
  return { tag: 'text', fields, box: reading.path?.box ?? placeBox(matrix, area), children: [text] };
}

/** The box that a flowed text fills, in the text's own coordinates. */
function frameOf(scope: Scope): Box | undefined {
  const { node, page, style } = scope;
  const region = firstChild(node, 'flowRegion');
  const given = region ? childElements(region)[0] : page.source.find(style.get('shape-inside'));
  const shape = given?.name === 'use' ? page.source.find(linkOf(given)) : given;
  return shape && borrowing(page, shape, () => shapeOf(enter({ ...scope, matrix: IDENTITY }, shape))?.box);
}

function read(scope: Scope, reading: Reading): void {
  const { node, page, style } = scope;
  if (node.attributes['sodipodi:role'] === 'line' || node.name === 'flowPara') {
    if (reading.lines++ > 0 || reading.runs.length > 0) reading.runs.push({ text: '\n', scope });
    else if (!reading.flowed && scope.parent?.node.attributes.x === undefined) position(scope, reading);
  } else if (!reading.flowed) position(scope, reading);
  for (const name of ['dx', 'dy', 'rotate', 'startOffset']) {
    const scale = name === 'rotate' ? 1 : scaleOf(scope.matrix);
    const values = (node.attributes[name] ?? '')
      .split(/[ ,]+/)
      .map((one) => lengthOf(one, 0, 1, style.fontSize) * scale);
    if (name === 'rotate' && values.some((angle) => Math.abs(angle) > MOST_TURN)) reading.hasTurnedLetters = true;
    if (values.some((value) => value !== 0)) reading.shifts.push(`${name} ${writtenAll(values)}`);
  }
  reading.steps = reading.steps.concat(letterSteps(scope).filter(Boolean));
  const path = node.name === 'textPath' ? page.source.find(linkOf(node)) : undefined;
  if (path) reading.path = borrowing(page, path, () => shapeOf(enter(scope, path)));
  for (const child of node.children) {
    if (isElement(child)) {
      const inner = UNSEEN.has(child.name) ? undefined : enter(scope, child);
      // A hidden text says so in a field of its own. A hidden part of a text is just not there to read.
      if (inner) reading.faintest *= fraction(inner.style.get('opacity'));
      if (inner && (!isHidden(inner) || isHidden(scope))) read(inner, reading);
      continue;
    }
    let text = child.replace(reading.flowed ? /[\t\r]/g : /[\t\r\n]/g, ' ');
    if (!style.get('white-space').startsWith('pre')) {
      text = text.replace(/[ \n]+/g, ' ');
      const last = reading.runs.at(-1)?.text.at(-1) ?? ' ';
      if (text.startsWith(' ') && ' \n'.includes(last)) text = text.slice(1);
    }
    if (text) reading.runs.push({ text, scope });
    reading.letters += text.trim().length;
  }
}

function isHidden({ style }: Scope): boolean {
  return style.get('display') === 'none' || ['hidden', 'collapse'].includes(style.get('visibility'));
}

/** A part with a place of its own starts the text, or a new line if it stands at another height. */
function position(scope: Scope, reading: Reading): void {
  const { x: givenX, y: givenY } = scope.node.attributes;
  if (givenX === undefined && givenY === undefined) return;
  const [x, y] = [across(scope, 'x', reading.start[0]), down(scope, 'y', reading.y)];
  if (reading.runs.length === 0) {
    reading.start = [x, y];
  } else {
    const scale = scaleOf(scope.matrix);
    reading.shifts.push(`at ${writtenAll([(x - reading.start[0]) * scale, (y - reading.start[1]) * scale])}`);
    const drop = y - reading.y + lengthOf(scope.node.attributes.dy?.split(/[ ,]/)[0], 0, 1, scope.style.fontSize);
    const along = givenX === undefined ? reading.letters * CHARACTER_WIDTH * scope.style.fontSize : x - reading.x;
    reading.steps.push(stepToPart(along, drop, reading.letters, scope.style.fontSize));
    if (y !== reading.y || down(scope, 'dy') !== 0) reading.runs.push({ text: '\n', scope });
  }
  Object.assign(reading, { x, y, letters: 0 });
}

/** The look of most of the text, and in `spans` how the rest differs: `Spring | Book {bold=true} | Fair`. */
function formatting(runs: Run[]): { main?: Scope; fields: Fields } {
  const stretches: (Run & { fields: Fields; key: string })[] = [];
  for (const { text, scope } of runs) {
    const last = stretches.at(-1);
    const fields = normalizeSpace(text) ? characterFields(scope) : undefined;
    const key = fields ? JSON.stringify(fields) : last?.key;
    if (last && last.key === key) last.text += text;
    else if (fields && key) stretches.push({ text, scope, fields, key });
  }
  const totals = new Map<string, number>();
  for (const { key, text } of stretches) totals.set(key, (totals.get(key) ?? 0) + [...normalizeSpace(text)].length);
  const lengths = stretches.map(({ key }) => totals.get(key) ?? 0);
  const main = stretches[lengths.indexOf(lengths.reduce((one, other) => Math.max(one, other), 0))];
  if (!main || stretches.length === 1) return { main: main?.scope, fields: main?.fields ?? {} };
  const spans = stretches.map(({ text, fields }) => {
    const names = Object.keys({ ...main.fields, ...fields }).filter((name) => fields[name] !== main.fields[name]);
    const differences = names.sort().map((name) => `${name}=${fields[name] ?? 'none'}`);
    return normalizeSpace(text) + (names.length ? ` {${differences.join(' ')}}` : '');
  });
  return { main: main.scope, fields: { ...main.fields, spans: spans.join(' | ') } };
}

function estimateBox(text: string, main: Scope, align: string, [left, top, right]: Box, wrapAt: number): Box {
  const size = main.style.fontSize;
  const gap = Math.max(lengthOf(main.style.get('letter-spacing'), 0, size, size), 0);
  const room = right - left || wrapAt;
  let [width, lines] = [0, 0];
  for (const line of text.split('\n')) {
    const length = [...line].length * (CHARACTER_WIDTH * size + gap);
    const wraps = room > 0 && length > room;
    lines += wraps ? Math.ceil(Math.min(length / room, [...line].length)) : 1;
    if ((wraps ? room : length) > width) width = wraps ? room : length;
  }
  const x = left + (right - left - width) * (align === 'center' ? 0.5 : align === 'right' ? 1 : 0);
  return [x, top, x + width, top + size * (1 + (lines - 1) * lineSpacing(main))];
}
