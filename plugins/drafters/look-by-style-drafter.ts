// "Double-space these paragraphs": by hand or with a style made for it, the reader sees the same.
import type { Drafter, Edit, Place, TreeDifference } from '../../src/kernel/index.js';
import { draftingOf } from '../../src/toolkit/drafting/drafting.js';
import { sayPlace } from '../../src/toolkit/meaning/comparison/wording.js';
import { pointerTo, pointerToField } from '../../src/toolkit/meaning/members/locate.js';
import { attribute } from '../../src/toolkit/tree/elements.js';
import { keyOf, TEXT } from '../../src/toolkit/tree/places.js';
import { isRun } from '../../src/toolkit/tree/runs.js';

const REASON = 'the prompt asks for a look, which a style may give too';
const MOST_RESTYLED = 50;

/** The content view resolves styles, so all that a style brings is still checked or guarded. Only its name is free. */
export const lookByStyleDrafter: Drafter = {
  name: 'look-by-style',
  setAside: (edit) =>
    restyled(edit).flatMap(({ before, field }) =>
      edit.differences
        .filter((one) => one.kind === 'value' && one.field === field && keyOf(one.before) === keyOf(before))
        .map((difference) => ({ difference, reason: REASON })),
    ),
  draftGroups(_, edit) {
    const { meaning, file } = draftingOf(edit);
    const members = restyled(edit);
    const [first] = members;
    if (!first) return [];
    const exceptions = members.map(({ before, field }) => ({
      pointer: pointerToField(pointerTo(before, meaning), field),
      reason: REASON,
    }));
    const what = `the style of ${members.length > 1 ? `${members.length} members` : sayPlace(first.before, meaning)}`;
    const free = [{ file, pointer: pointerTo(first.before, meaning), what, reason: REASON }];
    return [{ differences: [], checks: [], exceptions, free }];
  },
};

/** The members whose look the edit changed in a way that the prompt speaks of, with the field that names their style. */
function restyled(edit: Edit): { before: Place; field: string }[] {
  const { prompt, differences } = edit;
  if (!prompt.isRead || prompt.speaksOf('style') || differences.length > MOST_RESTYLED) return [];
  const { meaning, evidence } = draftingOf(edit);
  const members = differences.flatMap((difference) => {
    const [before, after] = holdersOf(difference);
    const field = before && meaning.rulesAt('role', before).find(({ is }) => is === 'styled')?.fields?.[0];
    if (difference.kind !== 'value' || !field || !after || [TEXT, field].includes(difference.field)) return [];
    const style = attribute(after.element, field) ?? '';
    const isStyleAsked = style !== attribute(before.element, field) && (prompt.speaksOf(style) || prompt.names(style));
    const isAsked =
      evidence.speaksOf(difference.after, difference.field, difference.is ?? '') ||
      evidence.usesWordFor(difference.after, difference.field);
    return isAsked && !isStyleAsked ? [[keyOf(before), { before, field }] as const] : [];
  });
  return [...new Map(members).values()];
}

function holdersOf({ before, after }: TreeDifference): (Place | undefined)[] {
  return isRun(before.element) ? [before.parent, after.parent] : [before, after];
}
