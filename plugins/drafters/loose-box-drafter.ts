// "Move the picture over to the right side": anywhere in the right half of the slide will do.
import type { Check, Claim, Counterparts, DifferenceOf, Drafter, Place } from '../../src/kernel/index.js';
import { contentCheck, draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { parentsOf } from '../../src/toolkit/drafting/edit.js';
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
import { hasRole } from '../../src/toolkit/drafting/roles.js';
import { boxOf, type Box, type Span } from '../../src/toolkit/meaning/comparison/boxes.js';
import { sayPlace } from '../../src/toolkit/meaning/comparison/wording.js';
import { pointerTo, pointerToField } from '../../src/toolkit/meaning/members/locate.js';
import { hasProportion } from '../../src/toolkit/meaning/members/matching.js';
import { sayRange, type Range } from '../../src/toolkit/meaning/members/range.js';
import { roundTo } from '../../src/toolkit/text/numbers.js';
import { keyOf, trailOf } from '../../src/toolkit/tree/places.js';

const ROUNDING = 0.05;
/** Of the page's size. */
const BY_EYE = 0.01;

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
  const isSizeLoose = isResized && !sizes.includes(undefined);
  const isLoose = (field: string): boolean => PLACE_FIELD.test(field) || (isSizeLoose && SIZE_FIELD.test(field));
  const differences = changes.filter(({ field }) => isLoose(field));
  const given = isResized && !isSizeLoose ? undefined : placesFor(move, drafting);
  const implied = (): Span[] | undefined => {
    if (isSizeLoose) return AXES.map((axis) => aroundItself(move, axis));
    return hasRole(after, 'embedded', meaning) ? (isResized ? grownInPlace : centredByEye)(move, drafting) : undefined;
  };
  const places = given ?? implied();
  if (!places || (differences.length === 0 && !isResized)) return undefined;

  const ranges: [string, Range][] = [
    ...AXES.map((axis, index): [string, Range] => [rule[axis], rangeOf(places[index]!, to[axis].from)]),
    ...(isSizeLoose ? [rule.width, rule.height].map((field, index): [string, Range] => [field, sizes[index]!]) : []),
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
    checks: isSizeLoose ? [...checks, ...undistorted({ before, after }, ranges, drafting)] : checks,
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

/** Where the demonstration kept a picture's proportions, so must an attempt. */
function undistorted({ before, after }: Counterparts, ranges: [string, Range][], drafting: Drafting): Check[] {
  const proportion = roundTo(Number(before.element.attributes.width) / Number(before.element.attributes.height), 3);
  const parents = parentsOf({ before, after });
  const pointer = parents && drafting.namer.pointerTo(parents);
  if (
    !pointer ||
    after.element.children.length > 0 ||
    !hasRole(after, 'embedded', drafting.meaning) ||
    !hasProportion(after.element, proportion)
  )
    return [];
  const matching = { name: after.element.name, attributes: Object.fromEntries(ranges), proportion };
  return [
    contentCheck(drafting, checkId('keep', after, drafting, 'proportions'), 'member_count', {
      pointer,
      matching,
      at_least: 1,
    }),
  ];
}

/** On each axis, where the box may start. Undefined unless the prompt gives a side or a direction, and no more. */
function placesFor(move: Move, { prompt }: Drafting): Span[] | undefined {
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
function aroundItself({ from, to }: Move, axis: Axis): Span {
  const reach = 2 * Math.max(sizeOf(from[axis]), sizeOf(to[axis]));
  return sizeOf(to[axis]) > sizeOf(from[axis]) ? { from: from[axis].from - reach, to: from[axis].from } : from[axis];
}

/** A picture that gets an exact size may keep its corner, its middle or the opposite corner. */
function grownInPlace({ from, to }: Move, { prompt }: Drafting): Span[] | undefined {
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
function centredByEye({ from, to, page }: Move, { prompt }: Drafting): Span[] | undefined {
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

/** It holds the demonstration's own value, and leaves room for rounding. */
function rangeOf({ from, to }: Span, own: number): Range {
  return { at_least: roundTo(Math.min(from, own) - ROUNDING, 2), at_most: roundTo(Math.max(to, own) + ROUNDING, 2) };
}
