// "Move the picture over to the right side": anywhere in the right half of the slide will do.
import type { Check, Claim, Counterparts, DifferenceOf, Drafter, Place } from '../../src/kernel/index.js';
import { contentCheck, draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { parentsOf } from '../../src/toolkit/drafting/edit.js';
import { checkId } from '../../src/toolkit/drafting/labels.js';
import { sizeRange } from '../../src/toolkit/drafting/ranges.js';
import { AXES, pageOf, PLACE_FIELD, SIZE_FIELD, sizeOf } from '../../src/toolkit/drafting/regions.js';
import { hasRole } from '../../src/toolkit/drafting/roles.js';
import { boxOf, type Span } from '../../src/toolkit/meaning/comparison/boxes.js';
import { sayPlace } from '../../src/toolkit/meaning/comparison/wording.js';
import { pointerTo, pointerToField } from '../../src/toolkit/meaning/members/locate.js';
import { hasProportion, type PartialElement } from '../../src/toolkit/meaning/members/matching.js';
import { sayRange, type Range } from '../../src/toolkit/meaning/members/range.js';
import { roundTo } from '../../src/toolkit/text/numbers.js';
import { keyOf, trailOf } from '../../src/toolkit/tree/places.js';
import { aroundItself, centredByEye, grownInPlace, middlesOf, placesFor, rangeOf } from './shared/box-spans.js';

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
  const middle = isSizeLoose && hasRole(after, 'embedded', meaning) ? middlesOf(move, drafting) : {};
  const implied = (): Span[] | undefined => {
    // A place that the prompt gives in other words stays the demonstration's, and so must the size.
    if (isSizeLoose && drafting.prompt.speaksOf('lining up') && !(middle.x ?? middle.y)) return undefined;
    if (isSizeLoose) return AXES.map((axis) => (middle[axis] ? page[axis] : aroundItself(move, axis)));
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
  const together = isSizeLoose ? keptInShape({ before, after }, ranges, middle, drafting) : [];
  if (!together) return undefined;
  const reason = `part of the edit, which ${checks[0]?.id} checks`;
  const said = ranges.map(([field, range]) => `${field} ${sayRange(range)}`).join(', ');
  return {
    differences,
    checks: [...checks, ...together],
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

/** A picture keeps its proportions where the demonstration's did, and its `middle`. Undefined if no check can say so. */
function keptInShape(
  { before, after }: Counterparts,
  ranges: [string, Range][],
  middle: PartialElement['middle'],
  drafting: Drafting,
): Check[] | undefined {
  const proportion = roundTo(Number(before.element.attributes.width) / Number(before.element.attributes.height), 3);
  const isPicture = after.element.children.length === 0 && hasRole(after, 'embedded', drafting.meaning);
  const terms = {
    ...(isPicture && hasProportion(after.element, proportion) && { proportion }),
    ...((middle?.x ?? middle?.y) && { middle }),
  };
  const parents = parentsOf({ before, after });
  const pointer = parents && drafting.namer.pointerTo(parents);
  if (Object.keys(terms).length === 0) return [];
  if (!pointer) return undefined;
  const matching = { name: after.element.name, attributes: Object.fromEntries(ranges), ...terms };
  return [
    contentCheck(drafting, checkId('keep', after, drafting, 'shape'), 'member_count', {
      pointer,
      matching,
      at_least: 1,
    }),
  ];
}
