// To change <text x="60" y="140">Bring boots</text>, a solver may delete the box and type a new one a little way off.
import type { Claim, DifferenceOf, Drafter } from '../../src/kernel/index.js';
import { contentCheck, draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { checkId } from '../../src/toolkit/drafting/labels.js';
import { sayPlace } from '../../src/toolkit/meaning/comparison/wording.js';
import { CHILDREN, pointerTo, pointerToField } from '../../src/toolkit/meaning/members/locate.js';
import { parseDecimal } from '../../src/toolkit/text/numbers.js';
import { attribute } from '../../src/toolkit/tree/elements.js';
import { TEXT } from '../../src/toolkit/tree/places.js';

const AXES = ['x', 'y'];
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

function claimsFor({ before, after, is }: DifferenceOf<'value'>, drafting: Drafting): Claim[] {
  const { meaning, file } = drafting;
  const numberOf = (field: string): number | undefined => parseDecimal(attribute(after.element, field) ?? '');
  const size = numberOf('size') ?? numberOf('font-size');
  const stays = (axis: string): boolean =>
    numberOf(axis) !== undefined && attribute(before.element, axis) === attribute(after.element, axis);
  const layer =
    before.parent && after.parent && drafting.namer.pointerTo({ before: before.parent, after: after.parent });
  if (size === undefined || !AXES.every(stays) || !layer) return [];
  const pointer = pointerToField(layer, CHILDREN);
  const reach = LINES_OFF * size;
  const near = AXES.map(
    (axis) => [axis, { at_least: numberOf(axis)! - reach, at_most: numberOf(axis)! + reach }] as const,
  );
  const matching = { name: after.element.name, text: is, attributes: Object.fromEntries(near) };
  const reason = 'a text that is typed again lands a little way off';
  return [
    {
      differences: [],
      checks: [
        contentCheck(drafting, checkId('place', after, drafting), 'member_count', { pointer, matching, at_least: 1 }),
      ],
      exceptions: AXES.map((axis) => ({ pointer: pointerToField(pointerTo(before, meaning), axis), reason })),
      free: [{ file, pointer, what: `the place of ${sayPlace(after, meaning)}, within ${reach}`, reason }],
    },
  ];
}
