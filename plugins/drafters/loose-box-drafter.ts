// "Move the picture over to the right side": anywhere in the right half of the slide will do.
import type { Claim, DifferenceOf, Drafter, Place } from '../../src/kernel/index.js';
import { contentCheck, draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { checkId } from '../../src/toolkit/drafting/labels.js';
import { givesAmount, LEAST_STEP, sizeRange } from '../../src/toolkit/drafting/ranges.js';
import {
  AXES,
  pageOf,
  PLACE_FIELD,
  sideOf,
  SIDES,
  SIZE_FIELD,
  sizeOf,
  type Axis,
} from '../../src/toolkit/drafting/regions.js';
import { boxOf, type Box, type Span } from '../../src/toolkit/meaning/comparison/boxes.js';
import { sayPlace } from '../../src/toolkit/meaning/comparison/wording.js';
import { pointerTo, pointerToField } from '../../src/toolkit/meaning/members/locate.js';
import { sayRange, type Range } from '../../src/toolkit/meaning/members/range.js';
import { roundTo } from '../../src/toolkit/text/numbers.js';
import { keyOf, trailOf } from '../../src/toolkit/tree/places.js';

interface Move {
  from: Box;
  to: Box;
  page: Box;
}

export const looseBoxDrafter: Drafter = {
  name: 'loose-box',
  draftGroups(open, edit, { room }) {
    if (!edit.prompt.isRead || open.length > room) return [];
    const drafting = draftingOf(edit);
    const members = new Map(open.map((one) => [keyOf(one.after), one]));
    return [...members].flatMap(([key, { before, after }]) => {
      const inside = open.filter((one) => trailOf(one.after).some((step) => keyOf(step) === key));
      if (inside.some((one) => keyOf(one.after) !== key)) return [];
      return (
        claimFor(
          before,
          after,
          inside.filter((one) => one.kind === 'value'),
          drafting,
        ) ?? []
      );
    });
  },
};

function claimFor(
  before: Place,
  after: Place,
  changes: DifferenceOf<'value'>[],
  drafting: Drafting,
): Claim | undefined {
  const { meaning, file } = drafting;
  const rule = meaning.rulesAt('box', after).at(-1);
  const [from, to, page] = [boxOf(before, meaning), boxOf(after, meaning), pageOf(after, meaning)];
  const pointer = rule && drafting.namer.pointerTo({ before, after });
  if (!rule || !from || !to || !page || !pointer) return undefined;
  const move = { from, to, page };
  const isResized = changes.some(({ field }) => SIZE_FIELD.test(field));
  const sizes = AXES.map((axis) => sizeRange(sizeOf(to[axis]), drafting.prompt, sizeOf(from[axis])));
  const isLoose = (field: string): boolean => PLACE_FIELD.test(field) || (isResized && SIZE_FIELD.test(field));
  const differences = changes.filter(({ field }) => isLoose(field));
  const places = placesFor(move, drafting) ?? (isResized ? AXES.map((axis) => aroundItself(move, axis)) : undefined);
  if (differences.length === 0 || !places || (isResized && sizes.includes(undefined))) return undefined;

  const ranges: [string, Range][] = [
    ...AXES.map((axis, index): [string, Range] => [rule[axis], rangeOf(places[index]!, to[axis].from)]),
    ...(isResized ? [rule.width, rule.height].map((field, index): [string, Range] => [field, sizes[index]!]) : []),
  ];
  const checks = ranges.map(([field, range]) =>
    contentCheck(drafting, checkId('set', after, drafting, field), 'value_within', {
      pointer: pointerToField(pointer, field),
      ...range,
    }),
  );
  const reason = `part of the edit, which ${checks[0]?.id} checks`;
  const said = ranges.map(([field, range]) => `${field} ${sayRange(range)}`).join(', ');
  return {
    differences,
    checks,
    exceptions: Object.keys(before.element.attributes)
      .filter(isLoose)
      .map((field) => ({ pointer: pointerToField(pointerTo(before, meaning), field), reason })),
    free: [
      {
        file,
        pointer,
        what: `the box of ${sayPlace(after, meaning)}: ${said}`,
        reason: 'the prompt gives it in loose words',
      },
    ],
  };
}

/** On each axis, where the box may start. Undefined unless the prompt gives a side or a direction, and no more. */
function placesFor(move: Move, { prompt }: Drafting): Span[] | undefined {
  const { from, to, page } = move;
  if (prompt.speaksOf('lining up') || AXES.some((axis) => givesAmount(prompt, to[axis].from, from[axis].from)))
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
function aroundItself({ from, to }: Move, axis: Axis): Span {
  const reach = 2 * Math.max(sizeOf(from[axis]), sizeOf(to[axis]));
  return sizeOf(to[axis]) > sizeOf(from[axis]) ? { from: from[axis].from - reach, to: from[axis].from } : from[axis];
}

/** It holds the demonstration's own value, and leaves room for rounding. */
function rangeOf({ from, to }: Span, own: number): Range {
  return { at_least: roundTo(Math.min(from, own) - 0.05, 2), at_most: roundTo(Math.max(to, own) + 0.05, 2) };
}
