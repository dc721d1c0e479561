// The room has its label, and the sofa is gone.
import type { Mutator } from '../../src/kernel/index.js';
import {
  editedValues,
  firstOf,
  isWorded,
  keptValues,
  neighboursOf,
  removal,
  sayValue,
  valuesUnder,
} from '../../src/toolkit/tree/mutation/index.js';

export const neighbourDeletedMutator: Mutator = {
  name: 'neighbour-deleted',
  title: 'The right edit, and a neighbour deleted',
  expect: 'reject',
  *mutate(specimen) {
    const demanded = editedValues(specimen).flatMap((one) => (one.demanded ? one.copies.map(({ edit }) => edit) : []));
    for (const neighbour of neighboursOf(specimen)) {
      // Words in the same field as the words that the prompt asks for are somebody's too.
      const isNear = neighbour.alike && neighbour.below.length <= 2 && demanded.includes(neighbour.edit);
      const field = [...neighbour.path, ...neighbour.below].join('/');
      const hasWords = firstOf(valuesUnder(neighbour), 40).some(
        ({ path, value }) => path.join('/') === field && isWorded(value),
      );
      yield {
        what: `${sayValue(neighbour.value)} was deleted`,
        patches: [removal(neighbour)],
        evident: isNear && hasWords,
      };
    }
    // An edit that only moved members has no neighbours in the diff.
    for (const { path, value } of specimen.edits.length === 0 ? keptValues(specimen) : []) {
      const member = path.slice(0, path.findLastIndex((key) => typeof key === 'number') + 1);
      if (member.length > 0)
        yield { what: `what holds ${sayValue(value)} was deleted`, patches: [removal({ path: member })] };
    }
  },
};
