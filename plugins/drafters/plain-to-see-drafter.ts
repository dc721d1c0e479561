// The colour and size of a new bullet are free, but not so free as to be white on white, or 1 pt.
import type { Drafter } from '../../src/kernel/index.js';
import { draftingOf } from '../../src/toolkit/drafting/drafting.js';
import { treesOf } from '../../src/toolkit/drafting/saved-trees.js';
import { newObstacles } from '../../src/toolkit/meaning/visibility/new-obstacles.js';
import { comparingGuard } from './shared/comparing-guard.js';

export const plainToSeeDrafter: Drafter = {
  name: 'plain-to-see',
  async draftGroups(_, edit, { resaved, source }) {
    const { file, seed, end, meaning, differences, fromNothing } = draftingOf(edit);
    if (differences.length === 0 || !meaning.rules.some(({ rule }) => rule === 'visibility')) return [];
    const causes = (await treesOf(resaved, file))
      .flatMap((save) => newObstacles(save, fromNothing ? undefined : seed.element, end.element, meaning))
      .map(({ cause }) => cause);
    return [{ differences: [], checks: [comparingGuard('plain_to_see', file, source, causes)] }];
  },
};
