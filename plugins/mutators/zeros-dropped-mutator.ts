// The bin "0040" has become "40": the same number, and another code.
import type { Mutator } from '../../src/kernel/index.js';
import { editedValues, firstOf, keptValues, sayValue, setTo } from '../../src/toolkit/tree/mutation/index.js';

const VALUES_READ = 2000;
const PADDED = /^0+(?=[1-9][0-9]*$)/;

export const zerosDroppedMutator: Mutator = {
  name: 'zeros-dropped',
  title: 'A code without its leading zeros',
  expect: 'reject',
  *mutate(specimen) {
    const entered = editedValues(specimen).flatMap(({ copies }) => copies);
    for (const site of [...entered, ...firstOf(keptValues(specimen), VALUES_READ)]) {
      const { value } = site;
      if (typeof value !== 'string' || !PADDED.test(value)) continue;
      const shorter = value.replace(PADDED, '');
      // An application may pad a number of its own, as a month's 04. One that the prompt spells so is a code.
      const evident = value.length > 2 && specimen.reading.holds(value);
      yield { what: `${sayValue(value)} is ${sayValue(shorter)}`, patches: [setTo(site, shorter)], evident };
    }
  },
};
