// A new transaction is saved before the last one, not after it, in a file where their order means nothing.
import type { Mutator } from '../../src/kernel/index.js';
import { neighboursOf, sayValue, setTo, valueAt } from '../../src/toolkit/tree/mutation/index.js';

export const otherOrderMutator: Mutator = {
  name: 'other-order',
  title: 'Another order, where order means nothing',
  expect: 'accept',
  *mutate(specimen) {
    const entries = valueAt(specimen.end, ['entries']);
    if (specimen.edited && Array.isArray(entries) && entries.length > 1)
      yield {
        what: "the archive's entries are in another order",
        patches: [setTo({ path: ['entries'] }, entries.toReversed())],
      };
    for (const neighbour of neighboursOf(specimen)) {
      const path = neighbour.edit.path.slice(0, neighbour.path.length);
      const edited = valueAt(specimen.end, path);
      if (!neighbour.alike || typeof edited !== 'object') continue;
      const what = `${sayValue(edited)} and ${sayValue(neighbour.value)} are saved in each other's place`;
      yield { what, patches: [setTo(neighbour, edited), setTo({ path }, neighbour.value)] };
    }
  },
};
