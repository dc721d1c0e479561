// The blue balloon comes in front of the red and the green one, whether it was raised or they were lowered.
import type { Check, Claim, DifferenceOf, Drafter, Exception, Pointer } from '../../src/kernel/index.js';
import { countIn, describeSibling, type Stretch } from '../../src/toolkit/drafting/anchors.js';
import { contentCheck, draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { stretchForMoved } from '../../src/toolkit/drafting/floating.js';
import { checkId, isNamedInPrompt } from '../../src/toolkit/drafting/labels.js';
import { isAscending } from '../../src/toolkit/meaning/comparison/compare-trees.js';
import { movedMembers } from '../../src/toolkit/meaning/comparison/moved-members.js';
import type { Pair } from '../../src/toolkit/meaning/comparison/pairing.js';
import { sayPlace } from '../../src/toolkit/meaning/comparison/wording.js';
import { pointerTo } from '../../src/toolkit/meaning/members/locate.js';

const MAX_NAMED = 6;

export const reorderedMembersDrafter: Drafter = {
  name: 'reordered-members',
  draftPiece: (piece, edit) =>
    piece.scope === 'difference' && piece.difference.kind === 'order'
      ? reorderedMembers(piece.difference, piece.pointer, draftingOf(edit))
      : undefined,
};

/** Undefined when a moved member has no name. */
function reorderedMembers(difference: DifferenceOf<'order'>, pointer: Pointer, drafting: Drafting): Claim | undefined {
  const related = relatedByPrompt(difference.members, drafting);
  const moved = related ?? movedMembers(difference.members);
  const [checks, exceptions]: [Check[], Exception[]] = [[], []];
  for (const [index, [earlier, member]] of moved.entries()) {
    const matching = describeSibling(member, drafting);
    if (!matching) return undefined;
    const id = checkId('move', member, drafting);
    const stretch: Stretch = related
      ? { after: related[index - 1]?.[1].index ?? -1, before: Infinity }
      : stretchForMoved(earlier, member, drafting);
    if (!related || index > 0)
      checks.push(
        contentCheck(drafting, id, 'member_count', {
          pointer,
          ...countIn(difference.after, matching, stretch, drafting),
        }),
      );
    exceptions.push({ pointer: pointerTo(earlier, drafting.meaning), allow: 'move', reason: 'the edit reorders it' });
  }
  const names = related?.map(([, member]) => sayPlace(member, drafting.meaning)).join(', ');
  const free = names
    ? [
        {
          file: drafting.file,
          pointer,
          what: `the places of ${names}`,
          reason: 'the prompt asks only for their order among themselves',
        },
      ]
    : [];
  return { differences: [difference], checks, exceptions, free };
}

/** The members that the prompt names, where all that it asks for is their order among themselves. */
function relatedByPrompt(members: Pair[], drafting: Drafting): Pair[] | undefined {
  const { prompt, meaning } = drafting;
  const isRelation =
    prompt.speaksOf('stacking') ||
    members.some(([member]) => meaning.rulesAt('box', member).length > 0) ||
    prompt.speaksOf('anywhere');
  if (!isRelation || prompt.speaksOf('exact place')) return undefined;
  const named = members.filter(([member]) => isNamedInPrompt(member, drafting));
  const others = members.filter((pair) => !named.includes(pair));
  const keepOrder = (pairs: Pair[]): boolean => isAscending(pairs.map(([member]) => member.index));
  return named.length <= MAX_NAMED && !keepOrder(named) && keepOrder(others) ? named : undefined;
}
