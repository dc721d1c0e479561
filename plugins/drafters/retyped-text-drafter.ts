// To change <text x="60" y="140">Bring boots</text>, a solver may delete the box and type a new one a little way off.
import type { Claim, DifferenceOf, Drafter, Place } from '../../src/kernel/index.js';
import { contentCheck, draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { usualExceptions } from '../../src/toolkit/drafting/exceptions.js';
import { checkId } from '../../src/toolkit/drafting/labels.js';
import { sayPlace } from '../../src/toolkit/meaning/comparison/wording.js';
import { CHILDREN, pointerTo, pointerToField } from '../../src/toolkit/meaning/members/locate.js';
import { parseDecimal, roundTo } from '../../src/toolkit/text/numbers.js';
import { attribute } from '../../src/toolkit/tree/elements.js';
import { childPlaces, TEXT } from '../../src/toolkit/tree/places.js';

const AXES = ['x', 'y'];
const SIZES = ['size', 'font-size', 'font_size'];
/** A click lands within about a line of where it is aimed. */
const LINES_OFF = 1.5;

export const retypedTextDrafter: Drafter = {
  name: 'retyped-text',
  draftGroups(open, edit, { room }) {
    const drafting = draftingOf(edit);
    if (!drafting.inferred || open.length > room || edit.prompt.speaksOf('exact place')) return [];
    return open.flatMap((one) => (one.kind === 'value' && one.field === TEXT ? claimsFor(one, drafting) : []));
  },
};

function claimsFor(difference: DifferenceOf<'value'>, drafting: Drafting): Claim[] {
  const { meaning, file } = drafting;
  // The words may lie in a span, and the place on the box round it.
  const isWrapped =
    numberAt(difference.after, 'x') === undefined && difference.after.parent?.element.children.length === 1;
  const [before, after] = isWrapped
    ? [difference.before.parent!, difference.after.parent!]
    : [difference.before, difference.after];
  const size = SIZES.map((field) => numberAt(difference.after, field)).find((one) => one !== undefined);
  const stays = (axis: string): boolean =>
    numberAt(after, axis) !== undefined && attribute(before.element, axis) === attribute(after.element, axis);
  const layer =
    before.parent && after.parent && drafting.namer.pointerTo({ before: before.parent, after: after.parent });
  if (size === undefined || !AXES.every(stays) || !layer) return [];
  const pointer = pointerToField(layer, CHILDREN);
  const reach = roundTo(Math.min(LINES_OFF * size, gapToNeighbour(after) / 2), 2);
  const near = AXES.map((axis) => {
    const at = numberAt(after, axis)!;
    return [axis, { at_least: roundTo(at - reach, 6), at_most: roundTo(at + reach, 6) }] as const;
  });
  const matching = { name: after.element.name, text: difference.is, attributes: Object.fromEntries(near) };
  const reason = 'a text that is typed again lands a little way off';
  const claim = {
    differences: [difference],
    checks: [
      contentCheck(drafting, checkId('set', difference.after, drafting), 'member_count', {
        pointer,
        matching,
        at_least: 1,
      }),
    ],
    free: [{ file, pointer, what: `the place of ${sayPlace(after, meaning)}, within ${reach}`, reason }],
  };
  const moves = AXES.map((axis) => ({ pointer: pointerToField(pointerTo(before, meaning), axis), reason }));
  return [{ ...claim, exceptions: [...usualExceptions(claim, meaning), ...moves] }];
}

const numberAt = ({ element }: Place, field: string): number | undefined =>
  parseDecimal(attribute(element, field) ?? '');

/** A size may be in points and a place in millimetres, so the next text sets a limit too. */
function gapToNeighbour(text: Place): number {
  return childPlaces(text.parent!)
    .filter(({ element, index }) => element.name === text.element.name && index !== text.index)
    .map((other) => Math.hypot(...AXES.map((axis) => (numberAt(other, axis) ?? Infinity) - numberAt(text, axis)!)))
    .reduce((least, gap) => Math.min(least, gap), Infinity);
}
