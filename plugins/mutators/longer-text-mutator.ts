// The list should gain "buy milk", and gains "buy milk and more".
import type { Mutator } from '../../src/kernel/index.js';
import { editedValues, holdsId, sayValue, setTo } from '../../src/toolkit/tree/mutation/index.js';

export const longerTextMutator: Mutator = {
  name: 'longer-text',
  title: 'A longer text that holds the right one',
  expect: 'reject',
  *mutate(specimen) {
    for (const { value, copies, demanded } of editedValues(specimen)) {
      if (typeof value !== 'string' || !/\p{L}{3}/u.test(value) || copies.every(holdsId)) continue;
      const longer = `${value} and more`;
      const patches = copies.map((copy) => setTo(copy, longer));
      if (specimen.states(value) || value.includes(' '))
        yield { what: `${sayValue(longer)} was entered for ${sayValue(value)}`, patches, evident: demanded };
    }
  },
};
