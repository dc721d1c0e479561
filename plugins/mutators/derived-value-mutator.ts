// A check reads <task end="20260312T170000Z">, which the application works out anew, and may work out otherwise.
import type { Mutator } from '../../src/kernel/index.js';
import {
  firstOf,
  isScalar,
  nearMiss,
  otherDigit,
  otherId,
  holdsId,
  sayPath,
  sayValue,
  setTo,
  valuesUnder,
  wholeView,
} from '../../src/toolkit/tree/mutation/index.js';

const MOST_SITES = 60;

/** Changes each value that a check rests on. The audit keeps the changes that the content view takes for no change. */
export const derivedValueMutator: Mutator = {
  name: 'derived-value',
  title: 'Another value, where the application derives it',
  expect: 'accept',
  *mutate(specimen) {
    const { edited, end, bytes } = specimen;
    // A binary file has no values, but its hash may be checked.
    if (edited && bytes && end === undefined)
      yield { what: 'it holds the same in other bytes', patches: [], bytes: Buffer.concat([bytes, Buffer.alloc(1)]) };
    for (const site of firstOf(specimen.checked(), MOST_SITES)) {
      const { path, value } = site;
      const isNoise = specimen.noise.some((one) => one.path.join('/') === path.join('/'));
      if (!isScalar(value) || (specimen.states(value) && !isNoise)) continue;
      const hasDigit = typeof value === 'string' && /[0-9]/.test(value);
      const other = holdsId(site)
        ? otherId(value)
        : hasDigit
          ? otherDigit(value, /[0-9](?=[0-9]?(?:[^0-9]|$))/)
          : nearMiss(value);
      const what = `${sayPath(specimen.end, path)}, which no user sets, is ${sayValue(other)} and not ${sayValue(value)}`;
      yield { what, patches: [setTo(site, other)] };
      // It may be a name that others refer to.
      const copies = [...valuesUnder(wholeView(specimen.end))].filter((one) => one.value === value);
      const references = copies.filter(holdsId);
      if (references.length > 1 && holdsId(site)) yield { what, patches: references.map((one) => setTo(one, other)) };
      if (copies.length > Math.max(1, references.length))
        yield { what, patches: copies.map((one) => setTo(one, other)) };
    }
  },
};
