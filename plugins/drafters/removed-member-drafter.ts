// "Brace old" is deleted: no object has that label.
import type { Check, DifferenceOf, Drafter, Place, Pointer } from '../../src/kernel/index.js';
import { countIn, type Stretch } from '../../src/toolkit/drafting/anchors.js';
import { knownByContent } from '../../src/toolkit/drafting/descent.js';
import { contentCheck, draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { checkId } from '../../src/toolkit/drafting/labels.js';
import { isTooLarge, wantedValue } from '../../src/toolkit/drafting/partial.js';
import { align } from '../../src/toolkit/meaning/comparison/align.js';
import { Comparison } from '../../src/toolkit/meaning/comparison/comparison.js';
import { comparedFields } from '../../src/toolkit/meaning/comparison/fingerprint.js';
import type { PartialElement } from '../../src/toolkit/meaning/members/matching.js';
import { isRefusedValue } from '../../src/toolkit/text/refused-values.js';
import { isElement, wholeText } from '../../src/toolkit/tree/elements.js';
import { TEXT } from '../../src/toolkit/tree/places.js';
import { extendPointer, formatSelector, selectMembers } from '../../src/toolkit/tree/pointers/index.js';
import { holdsText } from '../../src/toolkit/tree/runs.js';

export const removedMemberDrafter: Drafter = {
  name: 'removed-member',
  draftPiece: (piece, edit) =>
    piece.scope === 'difference' && piece.difference.kind === 'removed'
      ? { differences: piece.differences, checks: [removedMember(piece.difference, piece.pointer, draftingOf(edit))] }
      : undefined,
};

function removedMember(difference: DifferenceOf<'removed'>, pointer: Pointer, drafting: Drafting): Check {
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
