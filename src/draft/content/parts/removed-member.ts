// "Brace old" is deleted: no object has that label.
import type { Check, Pointer } from '../../../kernel/index.js';
import { align } from '../../../toolkit/meaning/comparison/align.js';
import type { DifferenceOf } from '../../../toolkit/meaning/comparison/compare-trees.js';
import { Comparison } from '../../../toolkit/meaning/comparison/comparison.js';
import { comparedFields } from '../../../toolkit/meaning/comparison/fingerprint.js';
import { isElement, wholeText } from '../../../toolkit/tree/elements.js';
import type { PartialElement } from '../../../toolkit/meaning/members/matching.js';
import { TEXT, type Place } from '../../../toolkit/tree/places.js';
import { extendPointer, formatSelector, selectMembers } from '../../../toolkit/tree/pointers/index.js';
import { isRefusedValue } from '../../../toolkit/text/refused-values.js';
import { countIn, type Stretch } from '../anchors.js';
import { knownByContent } from '../descent.js';
import { contentCheck, type Drafting } from '../drafting.js';
import { checkId } from '../labels.js';
import { holdsText } from '../namer.js';
import { isTooLarge, wantedValue } from '../partial.js';

export function removedMember(difference: DifferenceOf<'removed'>, pointer: Pointer, drafting: Drafting): Check {
  const { after, member } = difference;
  const id = checkId('remove', member, drafting);
  const selector = drafting.namer.selectorOfUntouched(member);
  if (selector && selectMembers(after.element.children, selector).length === 0) {
    return contentCheck(drafting, id, 'value_absent', {
      pointer: extendPointer(pointer, 'children', formatSelector(selector)),
    });
  }
  const stretch = drafting.meaning.isUnordered(member) ? undefined : gapLeftBy(difference, drafting);
  const isContainer = member.element.children.some(isElement) && !holdsText(member.element);
  const matching = (isContainer ? knownByContent(member, drafting) : undefined) ?? likeOf(member, drafting);
  return contentCheck(drafting, id, 'member_count', {
    pointer,
    ...countIn(after, matching, stretch, drafting),
  });
}

function likeOf(member: Place, drafting: Drafting): PartialElement {
  const { element } = member;
  const fields = holdsText(element)
    ? []
    : comparedFields(member, drafting.meaning).filter(([field, value]) => field !== TEXT && !isRefusedValue(value));
  return {
    name: element.name,
    ...(fields.length && {
      attributes: Object.fromEntries(fields.map(([field]) => [field, wantedValue(member, field, drafting)])),
    }),
    ...(!isTooLarge(member) && { text: wholeText(element) }),
  };
}

function gapLeftBy({ before, after, member }: DifferenceOf<'removed'>, { meaning }: Drafting): Stretch {
  const { pairs } = align(before, after, new Comparison(meaning));
  const position = pairs.findLast(([earlier]) => earlier.index < member.index)?.[1].index ?? -1;
  return { after: position, before: position + 1 };
}
