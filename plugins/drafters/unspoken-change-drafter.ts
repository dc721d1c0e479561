// An application with no profile raises <stats opened="8"/> as it saves the title that the prompt asks for.
import type { Drafter } from '../../src/kernel/index.js';
import { draftingOf } from '../../src/toolkit/drafting/drafting.js';
import { spokenDifferences } from './shared/spoken-differences.js';

const REASON = 'the prompt speaks of neither it nor its value, so the application is taken to have written it';

export const unspokenChangeDrafter: Drafter = {
  name: 'unspoken-change',
  setAside(edit) {
    const spoken = edit.inferred ? spokenDifferences(draftingOf(edit)) : undefined;
    if (!spoken?.size) return [];
    return edit.differences
      .filter((one) => !spoken.has(one) && one.kind !== 'removed')
      .map((difference) => ({ difference, reason: REASON }));
  },
};
