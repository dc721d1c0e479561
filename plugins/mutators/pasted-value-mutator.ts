// <c r="D9"><f>SUM(D2:D8)</f><v>42</v></c> becomes <c r="D9"><v>42</v></c>: the same number, which no longer follows.
import type { Mutant, Mutator, Site } from '../../src/kernel/index.js';
import { wholeText } from '../../src/toolkit/tree/elements.js';
import { asElement, inTurn, removal, sayValue, sitesUnder, wholeView } from '../../src/toolkit/tree/mutation/index.js';

export const pastedValueMutator: Mutator = {
  name: 'pasted-value',
  title: 'A value pasted over a formula',
  expect: 'reject',
  mutate({ edits, end }) {
    const entered = edits.slice(0, 20).map(({ path, after }) => ({ path, value: after ?? null }));
    return inTurn([...entered, wholeView(end)].map(pastedUnder));
  },
};

function* pastedUnder(top: Site): Iterable<Mutant> {
  for (const site of sitesUnder(top)) {
    const element = asElement(site.value);
    const formula = site.path.at(-1) === 'table:formula' ? site.value : element?.name === 'f' && wholeText(element);
    if (formula)
      yield { what: `its result was pasted over the formula ${sayValue(formula)}`, patches: [removal(site)] };
  }
}
