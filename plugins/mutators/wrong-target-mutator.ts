// The hull should be green. Here it is still red, and the buoy beside it is green.
import type { Mutator } from '../../src/kernel/index.js';
import {
  holdsId,
  isScalar,
  neighboursOf,
  removal,
  sayValue,
  setTo,
  undoing,
  valueAt,
} from '../../src/toolkit/tree/mutation/index.js';

export const wrongTargetMutator: Mutator = {
  name: 'wrong-target',
  title: 'The edit on a neighbour instead',
  expect: 'reject',
  *mutate(specimen) {
    for (const neighbour of neighboursOf(specimen)) {
      const { edit, below, alike, value } = neighbour;
      const what = `the edit was made on ${sayValue(value)} instead`;
      const path = [...neighbour.path, ...below];
      if (alike && edit.after === undefined && below.length === 0)
        yield { what, patches: [undoing(edit), removal(neighbour)] };
      if (!alike || holdsId(edit) || !isScalar(edit.after) || valueAt(value, below) === edit.after) continue;
      if (!isScalar(valueAt(value, below)) && below.at(-2) !== 'attributes') continue;
      const copies = specimen.edits.filter(({ after }) => after === edit.after);
      yield { what, patches: [...copies.map(undoing), setTo({ path }, edit.after)] };
    }
  },
};
