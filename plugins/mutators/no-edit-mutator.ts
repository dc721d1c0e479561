// A drawing was opened, zoomed and saved: inkscape:zoom is the end's, and all else is the seed's.
import type { Mutator } from '../../src/kernel/index.js';
import { setTo } from '../../src/toolkit/tree/mutation/index.js';

export const noEditMutator: Mutator = {
  name: 'no-edit',
  title: 'Saved with no edit',
  expect: 'reject',
  *mutate({ edited, noise }) {
    const patches = noise.flatMap(({ before, after }) => (before && after !== undefined ? [setTo(before, after)] : []));
    if (edited)
      yield { what: 'the file is as it was, but for what any save changes', from: 'seed', patches, essential: true };
  },
};
