// "Booking API" takes nine days, not six: the task's `work` must be 259200.
import type { Check, DifferenceOf, Drafter, Pointer } from '../../src/kernel/index.js';
import { bringingsOf } from '../../src/toolkit/drafting/brought-along.js';
import { contentCheck, draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { checkId } from '../../src/toolkit/drafting/labels.js';
import { wantedValue } from '../../src/toolkit/drafting/partial.js';
import { looseRange } from '../../src/toolkit/drafting/loose-range.js';
import { stepRange } from '../../src/toolkit/drafting/ranges.js';
import { sayPlace } from '../../src/toolkit/meaning/comparison/wording.js';
import { sayRange, type Range } from '../../src/toolkit/meaning/members/range.js';
import { pointerToField } from '../../src/toolkit/meaning/members/locate.js';
import { parseDecimal } from '../../src/toolkit/text/numbers.js';
import { attribute, normalizeSpace } from '../../src/toolkit/tree/elements.js';
import { keyOf, TEXT } from '../../src/toolkit/tree/places.js';
import { buildPointer, extendPointer, parsePointer } from '../../src/toolkit/tree/pointers/index.js';
import { isRun } from '../../src/toolkit/tree/runs.js';

export const changedValueDrafter: Drafter = {
  name: 'changed-value',
  draftPiece(piece, edit) {
    if (piece.scope !== 'difference' || piece.difference.kind !== 'value') return undefined;
    const { differences, difference, pointer } = piece;
    const { after, field } = difference;
    const drafting = draftingOf(edit);
    const range = looseRange(after, field, drafting);
    if (!range) return { differences, checks: [changedValue(difference, pointer, drafting)] };
    const id = checkId('set', after, drafting, field);
    const what = `${field} of ${sayPlace(after, drafting.meaning)}: ${sayRange(range)}`;
    const inField = (name: string, terms: Range): Check =>
      contentCheck(drafting, id, 'value_within', { pointer: pointerToField(pointer, name), ...terms });
    const others = otherWays(difference, drafting).map((other) => inField(...other));
    const ways = [inField(field, range), ...others].map((way, index) => ({ ...way, id: `${id}-${index + 1}` }));
    return {
      differences,
      checks: [others.length > 0 ? { id, kind: 'any_of', file: edit.file, checks: ways } : inField(field, range)],
      free: [{ file: edit.file, pointer, what, reason: 'the prompt gives it in loose words' }],
    };
  },
};

/** More space between paragraphs may go above each, where the demonstration put it below. */
function otherWays({ before, after, field, was, is }: DifferenceOf<'value'>, drafting: Drafting): [string, Range][] {
  const step = Number(is) - Number(was ?? 0);
  return bringingsOf(drafting)
    .filter(
      ({ rule, after: place }) =>
        rule.instead && rule.when.includes(field) && keyOf(place) === keyOf(after) && step > 0,
    )
    .flatMap(({ rule }) => rule.fields ?? [])
    .map((other) => {
      const old = Number(attribute(before.element, other) ?? 0);
      return [other, stepRange(old + step, drafting.prompt, old)];
    });
}

function changedValue(difference: DifferenceOf<'value'>, holder: Pointer, drafting: Drafting): Check {
  const { after, field, is } = difference;
  const id = checkId('set', after, drafting, field === TEXT ? '' : field);
  const date = drafting.prompt.statedDate(is ?? '');
  if (date)
    return contentCheck(drafting, id, 'text_contains', {
      pointer: field === TEXT ? holder : pointerToField(holder, field),
      value: date,
    });
  if (field === TEXT) return changedText(difference, id, holder, drafting);
  const pointer = pointerToField(holder, field);
  const wanted = wantedValue(after, field, drafting);
  if (wanted === null) return contentCheck(drafting, id, 'value_absent', { pointer });
  if (typeof wanted === 'number')
    return contentCheck(drafting, id, 'value_equals', { pointer, value: wanted, tolerance: 0 });
  if (typeof wanted === 'object' && typeof wanted.equals === 'number') {
    return contentCheck(drafting, id, 'value_equals', { pointer, value: wanted.equals, tolerance: wanted.tolerance });
  }
  const segments = parsePointer(holder) ?? [];
  if (typeof wanted === 'string' || segments.length === 1)
    return contentCheck(drafting, id, 'value_equals', { pointer, value: is });
  // Only a partly given member can ignore a spelling, or allow for drift in each number of a longer value.
  const identity = (drafting.meaning.identityRule(after)?.by ?? []).filter((key) =>
    holder.includes(`[@${key}=`, holder.lastIndexOf('/')),
  );
  const attributes = {
    ...Object.fromEntries(identity.map((key) => [key, after.element.attributes[key]])),
    [field]: wanted,
  };
  if (identity.length === 0)
    return contentCheck(drafting, id, 'matches_demonstration', {
      pointer,
      ...(wanted.ignoring && { any_spelling: true }),
    });
  return contentCheck(drafting, id, 'member_count', {
    pointer: buildPointer(segments.slice(0, -2)),
    matching: { name: after.element.name, attributes },
    equals: 1,
  });
}

function changedText(
  { after, was = '', is = '' }: DifferenceOf<'value'>,
  id: string,
  pointer: Pointer,
  drafting: Drafting,
): Check {
  const [numeric, number] = [drafting.meaning.fieldRule('numeric', after, TEXT), parseDecimal(is)];
  if (numeric && number !== undefined) {
    return contentCheck(drafting, id, 'value_equals', {
      pointer: extendPointer(pointer, 'children', 0),
      value: number,
      tolerance: numeric.tolerance ?? 0,
    });
  }
  const isProse = isRun(after.element) && normalizeSpace(was) !== normalizeSpace(is);
  return contentCheck(drafting, id, 'text_equals', {
    pointer,
    value: is,
    ...(isProse && { normalize_whitespace: true }),
  });
}
