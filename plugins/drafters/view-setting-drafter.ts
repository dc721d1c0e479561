// <key name="window-width"> changed beside the setting that the prompt asks for.
import type { Drafter } from '../../src/kernel/index.js';
import { draftingOf } from '../../src/toolkit/drafting/drafting.js';
import { showingSetting } from '../../src/toolkit/tree/naming/showing-setting.js';
import { spokenDifferences } from './shared/spoken-differences.js';

export const viewSettingDrafter: Drafter = {
  name: 'view-setting',
  setAside(edit) {
    if (!edit.inferred) return [];
    const spoken = spokenDifferences(draftingOf(edit));
    return edit.differences
      .filter((one) => !spoken.has(one) && showingSetting('member' in one ? one.member : one.after))
      .map((difference) => ({ difference, reason: 'it records how the document was shown' }));
  },
};
