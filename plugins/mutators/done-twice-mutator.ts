// One transaction should be added, and the same one was added twice.
import type { Mutator } from '../../src/kernel/index.js';
import {
  applyPatches,
  holdsId,
  insertionAfter,
  otherId,
  sayValue,
  setTo,
  valuesUnder,
  wholeView,
} from '../../src/toolkit/tree/mutation/index.js';

export const doneTwiceMutator: Mutator = {
  name: 'done-twice',
  title: 'The edit done twice',
  expect: 'reject',
  *mutate({ edits }) {
    for (const edit of edits) {
      const { path, before, after } = edit;
      if (before || after === undefined || typeof path.at(-1) !== 'number' || path.at(-2) === 'entries') continue;
      // The application would give the second one an id of its own.
      const id = [...valuesUnder(wholeView(after))].find((site) => site.path.length <= 2 && holdsId(site));
      const copy = id ? applyPatches(after, [setTo(id, otherId(id.value))]) : after;
      yield { what: `${sayValue(after)} was added twice`, patches: [insertionAfter(edit, copy)] };
    }
  },
};
