// "On the right" is the right half of the page, and "in the top right corner" its outer third on both axes.
import type { Place, Prompt } from '../../kernel/index.js';
import type { Box, Span } from '../meaning/comparison/boxes.js';
import type { Meaning } from '../meaning/comparison/meaning.js';
import { pageBox } from '../meaning/visibility/drawn.js';
import { trailOf } from '../tree/places.js';

export type Axis = 'x' | 'y';
export const AXES = ['x', 'y'] as const;

/** The concepts for the start and the end of each axis. */
export const SIDES = { x: ['left side', 'right side'], y: ['upper side', 'lower side'] } as const;

/** Fields that move with a box, such as `x` and `centre_y`, and those that grow with it. */
export const PLACE_FIELD = /(?:^|_)[xy]$/;
export const SIZE_FIELD = /^(?:width|height|radius)$/;
export const BOX_FIELD = new RegExp(`${PLACE_FIELD.source}|${SIZE_FIELD.source}`);

export const sizeOf = ({ from, to }: Span): number => to - from;
const middleOf = ({ from, to }: Span): number => (from + to) / 2;

export function pageOf(member: Place, meaning: Meaning): Box | undefined {
  for (const place of trailOf(member).reverse()) {
    const fields = meaning.rulesAt('visibility', place).findLast(({ page }) => page)?.page;
    if (fields) return pageBox(place, fields);
  }
  return undefined;
}

/** Where the box may start so that its middle is on the side that the prompt names, as the demonstration's is. */
export function sideOf(box: Box, page: Box, axis: Axis, prompt: Prompt): Span | undefined {
  const [start, end] = SIDES[axis];
  const half = sizeOf(box[axis]) / 2;
  for (const share of prompt.speaksOf('corner') ? [1 / 3, 1 / 2] : [1 / 2]) {
    const depth = share * sizeOf(page[axis]);
    if (prompt.asksFor(start) && middleOf(box[axis]) < page[axis].from + depth)
      return { from: -Infinity, to: page[axis].from + depth - half };
    if (prompt.asksFor(end) && middleOf(box[axis]) > page[axis].to - depth)
      return { from: page[axis].to - depth - half, to: Infinity };
  }
  return undefined;
}
