// <ope amount="-12.5"/> and <ope amount="-12.50"/> are the same amount.
import type { Mutator } from '../../src/kernel/index.js';
import { editedValues, holdsId, sayValue, setTo } from '../../src/toolkit/tree/mutation/index.js';

export const numberSpellingMutator: Mutator = {
  name: 'number-spelling',
  title: 'Another spelling of a number',
  expect: 'accept',
  *mutate(specimen) {
    for (const { value, copies } of editedValues(specimen)) {
      if (typeof value !== 'string' || !/^-?[0-9]+(?:\.[0-9]+)?$/.test(value)) continue;
      const spelled = value + (value.includes('.') ? '0' : '.0');
      // An element's text may be what a user reads, where the spelling shows.
      const fields = copies.filter((copy) => !holdsId(copy) && copy.path.at(-2) !== 'children');
      const patches = fields.map((copy) => setTo(copy, spelled));
      if (patches.length > 0) yield { what: `${sayValue(value)} is saved as ${sayValue(spelled)}`, patches };
    }
  },
};
