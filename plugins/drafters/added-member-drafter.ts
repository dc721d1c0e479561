// "- buy printer ink" is added once, anywhere between "Errands" and the next blank line.
import type { Claim, DifferenceOf, Drafter, Freedom, Pointer } from '../../src/kernel/index.js';
import { countIn } from '../../src/toolkit/drafting/anchors.js';
import { isBroughtAlong } from '../../src/toolkit/drafting/brought-along.js';
import { contentCheck, draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { usualExceptions } from '../../src/toolkit/drafting/exceptions.js';
import { stretchFor } from '../../src/toolkit/drafting/floating.js';
import { checkId } from '../../src/toolkit/drafting/labels.js';
import { newMember } from '../../src/toolkit/drafting/partial.js';
import { siblingRanks } from '../../src/toolkit/drafting/ranks.js';
import { sayPlace } from '../../src/toolkit/meaning/comparison/wording.js';
import { remembered } from '../../src/toolkit/remembering.js';
import { TEXT } from '../../src/toolkit/tree/places.js';

const FIELDS_SHOWN = 8;

export const addedMemberDrafter: Drafter = {
  name: 'added-member',
  draftPiece: (piece, edit) =>
    piece.scope === 'difference' && piece.difference.kind === 'added'
      ? addedMember(piece.difference, piece.pointer, draftingOf(edit))
      : undefined,
};

function addedMember(difference: DifferenceOf<'added'>, pointer: Pointer, drafting: Drafting): Claim {
  const { after, member } = difference;
  const freeFields = new Map<string, Set<string>>();
  const matching = newMember(member, drafting, (_, field, reason) =>
    remembered(freeFields, reason, () => new Set<string>()).add(field === TEXT ? 'text' : field),
  );
  const fellows = drafting.differences.flatMap((one) =>
    one.kind === 'added' && one.after === after && !isBroughtAlong(one.member, drafting) ? [one.member] : [],
  );
  const stretch = stretchFor(member, fellows, drafting);

  const name = `the new ${sayPlace({ ...member, parent: { element: after.element, index: 0 } }, drafting.meaning)}`;
  const freedom = (what: string, reason: string): Freedom => ({
    file: drafting.file,
    pointer,
    what: `${what} of ${name}`,
    reason,
  });
  const free = [...freeFields].map(([reason, fields]) =>
    freedom([...fields].slice(0, FIELDS_SHOWN).join(', ') + (fields.size > FIELDS_SHOWN ? ', …' : ''), reason),
  );
  const floats =
    !drafting.meaning.isUnordered(member) &&
    after.element.children.length > 1 &&
    (!stretch || stretch.before - stretch.after > 2);
  if (floats) free.push(freedom('the place', 'the prompt does not pin it, so it may stand anywhere in its section'));
  const check = contentCheck(drafting, checkId('add', member, drafting), 'member_count', {
    pointer,
    ...countIn(after, matching, stretch, drafting),
  });
  const claim = { differences: [difference], checks: [check], free };
  return { ...claim, exceptions: [...usualExceptions(claim, drafting.meaning), ...siblingRanks(difference, drafting)] };
}
