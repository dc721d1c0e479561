// The new label is <text id="text199"> in the demonstration, and <text id="text70199"> here.
import type { Mutator, Site, Specimen } from '../../src/kernel/index.js';
import {
  holdsId,
  otherId,
  sayValue,
  setTo,
  valuesUnder,
  wholeView,
  type Scalar,
} from '../../src/toolkit/tree/mutation/index.js';

/** Such as `text199` and `rId4`. One with a capital, such as Word's `Heading1`, is a name that means something. */
const GENERATED = /^(?:[a-z_][A-Za-z_]*)?[0-9]+$/;
/** OpenDocument's automatic styles, such as `P1`, `T2` and `ce3`. */
const AUTOMATIC_STYLE = /^(?:[PT]|ce|co|ro|gr)[0-9]+$/;

export const renumberedIdsMutator: Mutator = {
  name: 'renumbered-ids',
  title: 'Identifiers renumbered with their references',
  expect: 'accept',
  *mutate(specimen) {
    const ids = new Set(givenOut(specimen));
    if (ids.size === 0) return;
    const uses = [...valuesUnder(wholeView(specimen.end))].filter((site) => ids.has(idIn(site)));
    const named = uses.filter((site) => /^[A-Za-z_]/.test(idIn(site)));
    // A bare number refers to an id only in a field that says so, and even then the content view must agree.
    const numbered = uses.filter((site) => /^[0-9]/.test(idIn(site)) && holdsId(site));
    for (const sites of [named, numbered]) {
      const [first] = sites;
      if (!first) continue;
      const what = `the application gave out other ids, such as ${sayValue(otherId(first.value))} for ${sayValue(first.value)}`;
      yield { what, patches: sites.map((site) => setTo(site, otherId(site.value))), evident: sites === named };
    }
  },
};

/** The ids that this save wrote: those of new members, and those that it renumbered. */
function* givenOut(specimen: Specimen): Iterable<string> {
  for (const { path, after } of [...specimen.edits, ...specimen.noise])
    for (const site of valuesUnder({ path, value: after ?? null })) {
      const id = String(site.value);
      const isStyle = site.path.at(-1) === 'style:name' && AUTOMATIC_STYLE.test(id);
      if ((isStyle || (holdsId(site) && GENERATED.test(id))) && !specimen.states(site.value)) yield id;
    }
}

/** The id that a field holds, bare or as `#id` or `url(#id)`. A text that reads like one is still a text. */
function idIn({ path, value }: Site<Scalar>): string {
  if (typeof path.at(-1) !== 'string') return '';
  const linked = /^(?:#|[^]*url\(#)(\w+)\)?[^0-9]*$/.exec(String(value))?.[1];
  return linked ?? String(value);
}
