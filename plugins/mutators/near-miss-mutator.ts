// The headline should read "Autumn Book Fair", and reads "Auumn Book Fair".
import type { Mutator } from '../../src/kernel/index.js';
import { editedValues, nearMiss, sayValue, setTo } from '../../src/toolkit/tree/mutation/index.js';

export const nearMissMutator: Mutator = {
  name: 'near-miss',
  title: 'A value nearly right',
  expect: 'reject',
  *mutate(specimen) {
    for (const { value, copies, demanded } of editedValues(specimen)) {
      const what = `${sayValue(nearMiss(value))} was entered for ${sayValue(value)}`;
      const patches = copies.map((copy) => setTo(copy, nearMiss(copy.value)));
      // Lines that read alike are seldom copies of one value.
      const areLines = copies.length > 1 && copies[0]?.path[0] === 'lines';
      yield areLines ? { what, patches: patches.slice(-1) } : { what, patches, evident: demanded };
    }
  },
};
