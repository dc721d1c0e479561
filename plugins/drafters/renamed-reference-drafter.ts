// The sheet Costs becomes Budget, and =Costs!B2 follows by itself.
import type { Drafter, TreeDifference } from '../../src/kernel/index.js';
import { draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { namesField } from '../../src/toolkit/meaning/comparison/meaning.js';

export const renamedReferenceDrafter: Drafter = {
  name: 'renamed-reference',
  setAside: (edit) =>
    edit.differences
      .filter((difference) => followsRename(difference, draftingOf(edit)))
      .map((difference) => ({ difference, reason: 'it refers to what was renamed', follows: true })),
};

function followsRename(difference: TreeDifference, { differences, meaning }: Drafting): boolean {
  const isReference = (one: TreeDifference): boolean =>
    one.kind === 'value' && meaning.rulesAt('refers', one.after).some(({ fields }) => namesField(fields, one.field));
  if (difference.kind !== 'value' || !isReference(difference)) return false;
  return differences.some(
    (one) =>
      one.kind === 'value' &&
      one.was &&
      one.is &&
      !isReference(one) &&
      difference.was?.replace(one.was, () => one.is!) === difference.is,
  );
}
