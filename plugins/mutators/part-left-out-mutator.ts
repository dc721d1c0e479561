// One layer was renamed and another hidden: here the first is renamed, and the second still shows.
import type { Mutator, RawEdit } from '../../src/kernel/index.js';
import { editedValues, sayPath, sayValue, undoing } from '../../src/toolkit/tree/mutation/index.js';

export const partLeftOutMutator: Mutator = {
  name: 'part-left-out',
  title: 'A part of the edit left out',
  expect: 'reject',
  *mutate(specimen) {
    const entered = editedValues(specimen);
    const undone = new Set<RawEdit>();
    for (const edit of specimen.edits) {
      const { path, before, after } = edit;
      if (undone.has(edit) || path.length === 0) continue;
      const changed = before && entered.find(({ copies }) => copies.some((copy) => copy.edit === edit));
      const part = changed ? changed.copies.map((copy) => copy.edit).filter((one) => one.before) : [edit];
      for (const one of part) undone.add(one);
      let what = `${sayValue(after)} was not added`;
      if (before && after === undefined) what = `${sayValue(before.value)} was not removed`;
      else if (before) what = `${sayPath(specimen.end, path)} is still ${sayValue(before.value)}`;
      const essential = entered.some(({ demanded, copies }) => demanded && copies.some((copy) => copy.edit === edit));
      yield { what, patches: part.map(undoing), evident: changed?.demanded, essential };
    }
  },
};
