// A frame is mostly empty, and an inset or an indent can push its words out of it. No font is read, so this is an estimate.
import type { Element, TextFrame } from '../../../kernel/index.js';
import { attribute, childElements, wholeText } from '../../tree/elements.js';
import { isRun } from '../../tree/runs.js';
import type { Box } from '../comparison/boxes.js';
import { lengthOf } from './areas.js';

/** In font sizes. The letter is a narrow one, so that texts which only come near each other are not thought to touch. */
const LETTER = 0.46;
const LINE = 1.17;
const WIDE_LETTERS = /[\u1100-\u11ff\u2e80-\ud7af\uff01-\uff60]/gu;
const USUAL_POINTS = 12;
/** The scales that are tried in a frame which may shrink its text. */
const SHRINKING = [1, 0.85, 0.7, 0.55];
const SHARES: Record<string, number> = { center: 0.5, middle: 0.5, right: 1, bottom: 1 };

export interface Setting {
  /** For each paragraph with words, the boxes that they fill. */
  paragraphs: Map<Element, Box[]>;
  /** How many times the frame's height its text needs. */
  fullness: number;
}

type Flow = Pick<Setting, 'paragraphs'> & { needed: number };

/** Reads the fields that text documents and slides have in the content view, where they are there. */
export function setText(shape: Element, box: Box, frame: TextFrame): Setting {
  const [left = 0, top = 0, right = 0, bottom = 0] = (frame.insets ?? []).map((field) => amount(shape, field));
  const { fits, anchor_x: anchor, vertical_align: standing = '' } = shape.attributes;
  const inner = { from: box.x.from + left, to: box.x.to - right };
  const height = lengthOf(box.y) - top - bottom;
  const sources = paragraphsOf(shape);
  if (fits === 'both') {
    const widest = sources.reduce((most, one) => Math.max(most, ...widthsOf(one, frame, frame.point)), 0);
    if (Number(anchor) > box.x.from) inner.from += (lengthOf(inner) - widest) / 2;
    inner.to = inner.from + widest;
  }
  const tries = (frame.overflow === 'shrunk' ? SHRINKING : [1]).map((scale) =>
    flow(sources, inner, frame, scale, fits !== 'both'),
  );
  const { paragraphs, needed } = tries.find((one) => one.needed <= height) ?? tries.at(-1)!;
  const start = box.y.from + top + (height - needed) * (SHARES[standing] ?? 0);
  for (const { y } of [...paragraphs.values()].flat()) Object.assign(y, { from: y.from + start, to: y.to + start });
  return { paragraphs, fullness: fits || paragraphs.size === 0 ? 0 : needed / Math.max(height, 0) };
}

function flow(sources: Element[], inner: Box['x'], frame: TextFrame, scale: number, wraps: boolean): Flow {
  const paragraphs = new Map<Element, Box[]>();
  const sizes = sources.map((source) => sizeOf(source, frame));
  const ofEmptyLine = sizes.find(Boolean) ?? USUAL_POINTS;
  let y = 0;
  for (const [index, source] of sources.entries()) {
    const size = (sizes[index] || ofEmptyLine) * frame.point * scale;
    const from = inner.from + amount(source, 'indent_left');
    const room = Math.max(inner.to - amount(source, 'indent_right') - from, size * LETTER);
    const pitch = pitchOf(source, size, frame);
    if (index > 0) y += amount(source, 'space_before') * frame.point;
    const boxes: Box[] = [];
    const add = (width: number, lines: number): void => {
      const indent = boxes.length === 0 && lines === 1 ? amount(source, 'indent_first') : 0;
      const x = from + indent + (room - indent - width) * (SHARES[source.attributes.align ?? ''] ?? 0);
      const to = y + lines * pitch;
      if (width > 0) boxes.push({ x: { from: x, to: x + width }, y: { from: to - (lines - 1) * pitch - size, to } });
      y = to;
    };
    for (const width of widthsOf(source, frame, frame.point * scale)) {
      const full = wraps ? Math.max(Math.ceil(width / room) - 1, 0) : 0;
      if (full > 0) add(room, full);
      add(width - full * room, 1);
    }
    if (boxes.length > 0) paragraphs.set(source, boxes);
    if (index < sources.length - 1) y += amount(source, 'space_after') * frame.point;
  }
  return { paragraphs, needed: y };
}

/** What holds runs, or nothing at all, as an empty line does. */
function paragraphsOf(holder: Element): Element[] {
  return childElements(holder).flatMap((member) =>
    member.children.length === 0 || childElements(member).some(isRun) ? member : paragraphsOf(member),
  );
}

/** The width of each line that the paragraph would have with no wrapping. */
function widthsOf(paragraph: Element, frame: TextFrame, point: number): number[] {
  const widths = [0];
  for (const run of childElements(paragraph).filter(isRun)) {
    const size = amount(run, frame.size) || USUAL_POINTS;
    for (const [index, line] of wholeText(run).split('\n').entries()) {
      const wide = line.match(WIDE_LETTERS)?.length ?? 0;
      const width = size * (wide + (line.length - wide) * LETTER) + line.length * amount(run, 'letter_spacing');
      widths.push((index === 0 ? widths.pop()! : 0) + width * point);
    }
  }
  return widths;
}

function sizeOf(paragraph: Element, { size }: TextFrame): number {
  return childElements(paragraph).reduce((most, run) => Math.max(most, amount(run, size)), 0);
}

/** From one line to the next. The spacing is a factor, `14pt` or `at least 14pt`. */
function pitchOf({ attributes: { line_spacing: spacing = '1' } }: Element, size: number, { point }: TextFrame): number {
  const value = Number(/[\d.]+/.exec(spacing)?.[0] ?? 1);
  if (!spacing.endsWith('pt')) return value * size * LINE;
  return Math.max(value * point, spacing.startsWith('at least') ? size * LINE : 0);
}

function amount(element: Element, field: string): number {
  return Number(attribute(element, field)) || 0;
}
