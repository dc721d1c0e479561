// "- buy printer ink" is added once, anywhere between "Errands" and the next blank line.
import type { Pointer } from '../../../kernel/index.js';
import type { DifferenceOf } from '../../../toolkit/meaning/comparison/compare-trees.js';
import { sayPlace } from '../../../toolkit/meaning/comparison/wording.js';
import { TEXT } from '../../../toolkit/tree/places.js';
import { remembered } from '../../../toolkit/remembering.js';
import { countIn } from '../anchors.js';
import { contentCheck, type Drafting } from '../drafting.js';
import type { Freedom, DraftedPart } from '../edit.js';
import { stretchFor } from '../floating.js';
import { checkId } from '../labels.js';
import { newMember } from '../partial.js';

const FIELDS_SHOWN = 8;

export function addedMember(
  { after, member }: DifferenceOf<'added'>,
  pointer: Pointer,
  drafting: Drafting,
): Omit<DraftedPart, 'exceptions'> {
  const freeFields = new Map<string, Set<string>>();
  const matching = newMember(member, drafting, (_, field, reason) =>
    remembered(freeFields, reason, () => new Set<string>()).add(field === TEXT ? 'text' : field),
  );
  const fellows = drafting.differences.flatMap((one) =>
    one.kind === 'added' && one.after === after ? [one.member] : [],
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
  return { checks: [check], free };
}
