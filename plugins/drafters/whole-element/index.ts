// A sort changes hundreds of cells: the sheet must be as the demonstration left it.
import type { Claim, Drafter, Piece } from '../../../src/kernel/index.js';
import { contentCheck, draftingOf, type Drafting } from '../../../src/toolkit/drafting/drafting.js';
import { checkId } from '../../../src/toolkit/drafting/labels.js';
import { sayPlace } from '../../../src/toolkit/meaning/comparison/wording.js';
import { pointerTo } from '../../../src/toolkit/meaning/members/locate.js';
import { sayRange } from '../../../src/toolkit/meaning/members/range.js';
import { keptFreedoms } from './kept-freedoms.js';
import { looseValues } from './loose-values.js';
import { openFields } from './open-fields.js';

export const wholeElementDrafter: Drafter = {
  name: 'whole-element',
  draftPiece: (piece, edit) => (piece.scope === 'whole' ? wholeElement(piece, draftingOf(edit)) : undefined),
};

function wholeElement(piece: Extract<Piece, { scope: 'whole' }>, drafting: Drafting): Claim {
  const { before, after, pointer } = drafting.namer.nearestNamed(piece);
  const { meaning, prompt } = drafting;
  const anySpelling = meaning.rules.some(
    (rule) => rule.rule === 'spelling' && ![...rule.ignore].some((character) => prompt.text.includes(character)),
  );
  const id = after.parent ? checkId('match', after, drafting) : 'match-document';
  const { without, except } = keptFreedoms({ before, after }, piece.others, drafting);
  const open = openFields(piece.differences, drafting);
  const free = Object.entries(open).map(([tag, fields]) => ({
    file: drafting.file,
    pointer,
    what: `${fields.join(', ')} of each new ${tag}`,
    reason: 'whoever adds it may choose this, unless the prompt speaks of it',
  }));
  const within = looseValues(piece.differences, drafting);
  const ranges = within.map((one) => ({
    file: drafting.file,
    pointer,
    what: `${one.field} of each changed ${one.name}: ${sayRange(one)}`,
    reason: 'the prompt gives it in loose words',
  }));
  return {
    free: [...free, ...ranges],
    differences: piece.differences,
    checks: [
      contentCheck(drafting, id, 'matches_demonstration', {
        pointer,
        ...(anySpelling && { any_spelling: true }),
        ...(without.length > 0 && { without }),
        ...(except.length > 0 && { except }),
        ...(free.length > 0 && { open }),
        ...(within.length > 0 && { within }),
      }),
    ],
    exceptions: [
      {
        pointer: pointerTo(before, meaning),
        reason: `the edit rewrites ${sayPlace(after, meaning)}, which ${id} checks as a whole`,
      },
    ],
  };
}
