// Where a box that the edit moved or resized may start, by what the prompt says of it.
import type { Drafting } from '../../../src/toolkit/drafting/drafting.js';
import { givesAmount, LEAST_STEP } from '../../../src/toolkit/drafting/ranges.js';
import { AXES, sideOf, SIDES, sizeOf, type Axis } from '../../../src/toolkit/drafting/regions.js';
import type { Box, Span } from '../../../src/toolkit/meaning/comparison/boxes.js';
import type { Range } from '../../../src/toolkit/meaning/members/range.js';
import { roundTo } from '../../../src/toolkit/text/numbers.js';

const ROUNDING = 0.05;
/** Of the page's size. */
const BY_EYE = 0.01;

interface Move {
  from: Box;
  to: Box;
  page: Box;
}

/** On each axis, where the box may start. Undefined unless the prompt gives a side or a direction, and no more. */
export function placesFor(move: Move, { prompt }: Drafting): Span[] | undefined {
  const { from, to, page } = move;
  if (
    prompt.speaksOf('lining up') ||
    AXES.some(
      (axis) =>
        Math.abs(to[axis].from - from[axis].from) > ROUNDING && givesAmount(prompt, to[axis].from, from[axis].from),
    )
  )
    return undefined;
  const sides = AXES.map((axis) => {
    const side = sideOf(to, page, axis, prompt);
    return side && (from[axis].from < side.from || from[axis].from > side.to) ? side : undefined;
  });
  const steps = AXES.map((axis) => to[axis].from - from[axis].from);
  const directions = AXES.map((axis, index): Span | undefined => {
    const [step, start] = [steps[index]!, from[axis].from];
    if (step === 0 || !prompt.asksFor(`towards the ${SIDES[axis][step > 0 ? 1 : 0]}`)) return undefined;
    const near = start + (prompt.speaksOf('purpose') ? step : LEAST_STEP * step);
    return step > 0 ? { from: near, to: Infinity } : { from: -Infinity, to: near };
  });
  if ([...sides, ...directions].every((span) => !span)) return undefined;
  // Across a side a box may go anywhere; across a direction it keeps to its lane.
  const lane = Math.max(...steps.map(Math.abs)) / 2;
  return AXES.map((axis, index) => {
    const start = from[axis].from;
    const across = sides.some(Boolean)
      ? (sideOf(to, page, axis, prompt) ?? { from: -Infinity, to: Infinity })
      : { from: start - lane, to: start + lane };
    const span = sides[index] ?? directions[index] ?? across;
    return { from: Math.max(span.from, page[axis].from), to: Math.min(span.to, page[axis].to - sizeOf(to[axis])) };
  });
}

/** A box may grow or shrink about any of its points. */
export function aroundItself({ from, to }: Move, axis: Axis): Span {
  const reach = 2 * Math.max(sizeOf(from[axis]), sizeOf(to[axis]));
  return sizeOf(to[axis]) > sizeOf(from[axis]) ? { from: from[axis].from - reach, to: from[axis].from } : from[axis];
}

/** A picture that gets an exact size may keep its corner, its middle or the opposite corner. */
export function grownInPlace({ from, to }: Move, { prompt }: Drafting): Span[] | undefined {
  const spans = AXES.map((axis) => {
    const ends = [from[axis].from, from[axis].to - sizeOf(to[axis])];
    return { from: Math.min(...ends), to: Math.max(...ends) };
  });
  const staysPut = AXES.every(
    (axis, index) => to[axis].from > spans[index]!.from - ROUNDING && to[axis].from < spans[index]!.to + ROUNDING,
  );
  const isPlaced = ['staying put', 'lining up', 'reordering', 'a place', 'purpose', ...SIDES.x, ...SIDES.y].some(
    (one) => prompt.speaksOf(one),
  );
  return staysPut && !isPlaced ? spans : undefined;
}

/** "Centre the picture" may be done by dragging it. */
export function centredByEye({ from, to, page }: Move, { prompt }: Drafting): Span[] | undefined {
  const spans = AXES.map((axis) => {
    const [start, slack] = [(page[axis].from + page[axis].to - sizeOf(to[axis])) / 2, BY_EYE * sizeOf(page[axis])];
    if (Math.abs(to[axis].from - start) <= slack) return { from: start - slack, to: start + slack };
    return Math.abs(to[axis].from - from[axis].from) < ROUNDING
      ? { from: to[axis].from, to: to[axis].from }
      : undefined;
  });
  const isLoose = prompt.speaksOf('centre') && !givesAmount(prompt, 0, 0);
  return isLoose && spans.every((span) => span !== undefined) ? spans : undefined;
}

/** Where the middle of a box of any size must lie, on each axis on which the prompt has the demonstration centre it. */
export function middlesOf({ to, page }: Move, { prompt }: Drafting): Partial<Record<Axis, Range>> {
  const middles = AXES.flatMap((axis) => {
    const [middle, slack] = [(page[axis].from + page[axis].to) / 2, BY_EYE * sizeOf(page[axis])];
    const isCentred = prompt.speaksOf('centre') && Math.abs((to[axis].from + to[axis].to) / 2 - middle) <= slack;
    return isCentred ? [[axis, rangeOf({ from: middle - slack, to: middle + slack }, middle)] as const] : [];
  });
  return Object.fromEntries(middles);
}

/** It holds the demonstration's own value, and leaves room for rounding. */
export function rangeOf({ from, to }: Span, own: number): Range {
  return { at_least: roundTo(Math.min(from, own) - ROUNDING, 2), at_most: roundTo(Math.max(to, own) + ROUNDING, 2) };
}
