// The blue balloon comes in front of the red and the green one, whether it was raised or they were lowered.
import type { Pointer } from '../../../kernel/index.js';
import { isAscending, type DifferenceOf } from '../../../toolkit/meaning/comparison/compare-trees.js';
import { movedMembers } from '../../../toolkit/meaning/comparison/moved-members.js';
import type { Pair } from '../../../toolkit/meaning/comparison/pairing.js';
import { sayPlace } from '../../../toolkit/meaning/comparison/wording.js';
import { pointerTo } from '../../../toolkit/meaning/members/locate.js';
import { countIn, describeSibling, type Stretch } from '../anchors.js';
import { contentCheck, type Drafting } from '../drafting.js';
import { joinParts, type DraftedPart } from '../edit.js';
import { stretchForMoved } from '../floating.js';
import { checkId, isNamedInPrompt } from '../labels.js';

const MAX_NAMED = 6;

/** Undefined when a moved member has no name. */
export function reorderedMembers(
  difference: DifferenceOf<'order'>,
  pointer: Pointer,
  drafting: Drafting,
): DraftedPart | undefined {
  const related = relatedByPrompt(difference.members, drafting);
  const moved = related ?? movedMembers(difference.members);
  const parts: Partial<DraftedPart>[] = [];
  for (const [index, [earlier, member]] of moved.entries()) {
    const matching = describeSibling(member, drafting);
    if (!matching) return undefined;
    const id = checkId('move', member, drafting);
    const stretch: Stretch = related
      ? { after: related[index - 1]?.[1].index ?? -1, before: Infinity }
      : stretchForMoved(earlier, member, drafting);
    const checks =
      related && index === 0
        ? []
        : [
            contentCheck(drafting, id, 'member_count', {
              pointer,
              ...countIn(difference.after, matching, stretch, drafting),
            }),
          ];
    parts.push({
      checks,
      exceptions: [{ pointer: pointerTo(earlier, drafting.meaning), allow: 'move', reason: 'the edit reorders it' }],
    });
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
  return joinParts([...parts, { free }]);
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
