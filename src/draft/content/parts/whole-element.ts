// A sort changes hundreds of cells: the sheet must be as the demonstration left it.
import { sayPlace } from '../../../toolkit/meaning/comparison/wording.js';
import { pointerTo } from '../../../toolkit/meaning/members/locate.js';
import { contentCheck, type Drafting } from '../drafting.js';
import type { Counterparts, DraftedPart } from '../edit.js';
import { checkId } from '../labels.js';

export function wholeElement(pair: Counterparts, drafting: Drafting): DraftedPart {
  const { before, after, pointer } = drafting.namer.nearestNamed(pair);
  const { meaning, prompt } = drafting;
  const anySpelling = meaning.rules.some(
    (rule) => rule.rule === 'spelling' && ![...rule.ignore].some((character) => prompt.text.includes(character)),
  );
  const id = after.parent ? checkId('match', after, drafting) : 'match-document';
  return {
    checks: [
      contentCheck(drafting, id, 'matches_demonstration', { pointer, ...(anySpelling && { any_spelling: true }) }),
    ],
    exceptions: [
      {
        pointer: pointerTo(before, meaning),
        reason: `the edit rewrites ${sayPlace(after, meaning)}, which ${id} checks as a whole`,
      },
    ],
    free: [],
  };
}
