// A paragraph has no name but its words, so it is known by what it must read and by its neighbours.
import type { Drafter } from '../../src/kernel/index.js';
import { countIn, exactly } from '../../src/toolkit/drafting/anchors.js';
import { contentCheck, draftingOf } from '../../src/toolkit/drafting/drafting.js';
import { checkId } from '../../src/toolkit/drafting/labels.js';
import { editedPartial } from './shared/edited-partial.js';
import { exceptionsWithRestyling } from './shared/restyled-text.js';

export const editedMemberDrafter: Drafter = {
  name: 'edited-member',
  draftPiece(piece, edit) {
    if (piece.scope !== 'member') return undefined;
    const { after: member, differences, container } = piece;
    const drafting = draftingOf(edit);
    const stretch = drafting.meaning.isUnordered(member) ? undefined : exactly(member);
    const count = countIn(member.parent!, editedPartial(member, differences, drafting), stretch, drafting);
    const id = checkId('edit', member, drafting);
    const claim = { differences, checks: [contentCheck(edit, id, 'member_count', { pointer: container, ...count })] };
    return { ...claim, exceptions: exceptionsWithRestyling(claim, drafting) };
  },
};
