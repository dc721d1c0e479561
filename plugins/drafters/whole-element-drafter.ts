// A sort changes hundreds of cells: the sheet must be as the demonstration left it.
import type { Claim, Drafter, Piece } from '../../src/kernel/index.js';
import { contentCheck, draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { checkId } from '../../src/toolkit/drafting/labels.js';
import { sayPlace } from '../../src/toolkit/meaning/comparison/wording.js';
import { pointerTo } from '../../src/toolkit/meaning/members/locate.js';

export const wholeElementDrafter: Drafter = {
  name: 'whole-element',
  draftPiece: (piece, edit) => (piece.scope === 'whole' ? wholeElement(piece, draftingOf(edit)) : undefined),
};

function wholeElement(piece: Piece, drafting: Drafting): Claim {
  const { before, after, pointer } = drafting.namer.nearestNamed(piece);
  const { meaning, prompt } = drafting;
  const anySpelling = meaning.rules.some(
    (rule) => rule.rule === 'spelling' && ![...rule.ignore].some((character) => prompt.text.includes(character)),
  );
  const id = after.parent ? checkId('match', after, drafting) : 'match-document';
  return {
    differences: piece.differences,
    checks: [
      contentCheck(drafting, id, 'matches_demonstration', { pointer, ...(anySpelling && { any_spelling: true }) }),
    ],
    exceptions: [
      {
        pointer: pointerTo(before, meaning),
        reason: `the edit rewrites ${sayPlace(after, meaning)}, which ${id} checks as a whole`,
      },
    ],
  };
}
