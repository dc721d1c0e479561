// A box of a diagram has no name: one of its kind must now hold the text "Reserve stock". The guard says which.
import type { Claim, Drafter, Place, Pointer, TreeDifference } from '../../src/kernel/index.js';
import { branchesOf, changesRuns, differencesIn, type Branch } from '../../src/toolkit/drafting/branches.js';
import { descent, identified, knownByContent } from '../../src/toolkit/drafting/descent.js';
import { contentCheck, draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { checkId, subjectOf } from '../../src/toolkit/drafting/labels.js';
import { isTooLarge, isTooLargeToAdd, newMember, wantedValue } from '../../src/toolkit/drafting/partial.js';
import { isMatch, type PartialElement } from '../../src/toolkit/meaning/members/matching.js';
import { childPlaces, TEXT } from '../../src/toolkit/tree/places.js';
import { editedPartial } from './shared/edited-partial.js';
import { exceptionsWithRestyling } from './shared/restyled-text.js';

/** What must be there, or gone, at a place of the end. */
interface Wanted {
  place: Place;
  inner: PartialElement | undefined;
  differences: TreeDifference[];
}

export const innerChangeDrafter: Drafter = {
  name: 'inner-change',
  draftPiece(piece, edit) {
    if (piece.scope !== 'inside') return undefined;
    const { differences, container } = piece;
    const drafting = draftingOf(edit);
    const claims = innerChanges(branchesOf(differences, piece), container, drafting);
    return (
      claims && {
        differences,
        checks: claims.flatMap(({ checks }) => checks),
        exceptions: claims.flatMap((claim) => exceptionsWithRestyling(claim, drafting)),
      }
    );
  },
};

/** A check for each change inside a member that no pointer names. Undefined if one of them can't be told from the seed. */
function innerChanges(member: Branch, container: Pointer, drafting: Drafting): Claim[] | undefined {
  const claims: Claim[] = [];
  for (const { place, inner, differences } of wantedIn(member, drafting)) {
    if (!inner) return undefined;
    const matching = descent(member.after, place, inner, drafting);
    const countBeside = ({ parent }: Place): number =>
      childPlaces(parent!).filter(({ element }) => isMatch(element, matching, true)).length;
    const equals = countBeside(member.after);
    if (equals === countBeside(member.before)) return undefined;
    const [first] = differences;
    const id =
      first && 'member' in first
        ? checkId(first.kind === 'added' ? 'add' : 'remove', first.member, drafting)
        : checkId('edit', place, drafting);
    claims.push({
      checks: [contentCheck(drafting, id, 'member_count', { pointer: container, matching, equals })],
      differences,
    });
  }
  return claims;
}

function wantedIn(branch: Branch, drafting: Drafting): Wanted[] {
  const place = branch.after;
  if (changesRuns(branch)) {
    const differences = differencesIn(branch);
    return [{ place, inner: isTooLarge(place) ? undefined : editedPartial(place, differences, drafting), differences }];
  }
  const own = branch.own.map((difference) => ({
    place,
    inner: holding(difference, drafting),
    differences: [difference],
  }));
  return [...own, ...branch.branches.flatMap((child) => wantedIn(child, drafting))];
}

function holding(difference: TreeDifference, drafting: Drafting): PartialElement | undefined {
  const holder = identified(difference.after, drafting);
  if (difference.kind === 'order') return undefined;
  if (difference.kind === 'value') {
    const { after, field, is = '' } = difference;
    return field === TEXT
      ? { ...holder, text: is }
      : { ...holder, attributes: { ...holder.attributes, [field]: wantedValue(after, field, drafting) } };
  }
  const { member } = difference;
  const isPinned = drafting.prompt.pinsPlace(subjectOf(member, drafting)) && !drafting.meaning.isUnordered(member);
  if (difference.kind === 'added' && (isPinned || isTooLargeToAdd(member, drafting))) return undefined;
  const child =
    difference.kind === 'added' ? newMember(member, drafting, () => undefined) : knownByContent(member, drafting);
  return child && { ...holder, children: [child] };
}
