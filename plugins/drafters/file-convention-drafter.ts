// "Save it with Windows line ends": such a convention counts where the prompt speaks of it, or where it is all that changed.
import type { Drafter } from '../../src/kernel/index.js';
import { contentCheck, draftingOf } from '../../src/toolkit/drafting/drafting.js';
import { pointerToField } from '../../src/toolkit/meaning/members/locate.js';
import { attribute } from '../../src/toolkit/tree/elements.js';

export const fileConventionDrafter: Drafter = {
  name: 'file-convention',
  draftGroups(_, edit) {
    const { seed, end, meaning, prompt, differences } = draftingOf(edit);
    return Object.entries(end.element.attributes).flatMap(([field, value]) => {
      const words = meaning.fieldRule('derived', end, field)?.words;
      const isAllThatChanged = differences.length === 0 && attribute(seed.element, field) !== value;
      if (!words || !(isAllThatChanged || words.some((word) => prompt.asksFor(word)))) return [];
      const pointer = pointerToField('/root', field);
      return {
        differences: [],
        checks: [contentCheck(edit, field.replaceAll('_', '-'), 'value_equals', { pointer, value })],
      };
    });
  },
};
