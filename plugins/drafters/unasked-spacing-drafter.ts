// The prompt asks for two bold words, and the demonstration also nudged a paragraph's spacing. That is allowed, and not required.
import type { Drafter, TreeDifference } from '../../src/kernel/index.js';
import { draftingOf } from '../../src/toolkit/drafting/drafting.js';
import { hasRole } from '../../src/toolkit/drafting/roles.js';
import { pointsElsewhere } from '../../src/toolkit/drafting/sources.js';
import { isAppearanceAt } from '../../src/toolkit/meaning/guarding/appearance.js';

/** A prompt may ask for space by any of these without naming it. */
const ANY_LOOK = ['room', 'format', 'style', 'stand out', 'larger', 'smaller', 'lining up'];

export const unaskedSpacingDrafter: Drafter = {
  name: 'unasked-spacing',
  setAside(edit) {
    const { prompt, meaning, evidence, differences } = draftingOf(edit);
    if (!prompt.isRead || pointsElsewhere(edit) || ANY_LOOK.some((concept) => prompt.speaksOf(concept))) return [];
    const isUnasked = (one: TreeDifference): boolean =>
      one.kind === 'value' &&
      hasRole(one.after, 'paragraph', meaning) &&
      isAppearanceAt(one.after, meaning, one.field) &&
      meaning.fieldRule('numeric', one.after, one.field) !== undefined &&
      meaning.fieldRule('open', one.after, one.field)?.words?.some((word) => prompt.asksFor(word)) === false &&
      !evidence.speaksOf(one.after, one.field, one.is ?? '');
    return differences
      .filter(isUnasked)
      .map((difference) => ({ difference, reason: 'the prompt does not ask for it' }));
  },
};
