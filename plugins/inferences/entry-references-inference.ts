// <layer src="data/3.png"/> means that entry's content, whatever its number. One that is worked out from the XML is noise.
import type { ContentRule, Element, Inference, Samples } from '../../src/kernel/index.js';
import { byFields } from '../../src/toolkit/inferring/samples.js';
import { identical } from '../../src/toolkit/meaning/comparison/identical.js';
import { childElements } from '../../src/toolkit/tree/elements.js';
import { isPlain } from '../../src/toolkit/tree/naming/showing-setting.js';
import { entriesOf, entryPattern, nameOf } from './shared/entries.js';

const MEDIA = /\.(?:png|jpe?g|gif|webp|tiff?|svg|wav|ogg|mp[34]|flac)$/i;

export const entryReferencesInference: Inference = {
  name: 'entry-references',
  infer(samples) {
    const isPayload = (entry: Element): boolean =>
      entry.attributes.sha256 !== undefined || childElements(entry, 'text').length > 0;
    const payloads = new Set(samples.ends.flatMap(entriesOf).filter(isPayload).map(nameOf).filter(isPlain));
    const namesEntries = (values: string[]): boolean =>
      values.some(Boolean) && values.every((value) => !value || payloads.has(value));
    const named = samples.tags.flatMap((tag) => [...samples.valuesOf(tag).values()].filter(namesEntries).flat());
    const families = [...new Set(named.filter(Boolean).map(familyOf))];
    if (families.length === 0) return [];
    const computed = families.filter((family) => !MEDIA.test(family) && isComputed(family, samples));
    const namesComputed = (values: string[]): boolean => values.some((value) => computed.includes(familyOf(value)));
    const evidence = 'its values are names of entries';
    const drop = (at: string, fields: string[]): ContentRule => ({
      rule: 'drop',
      at,
      fields,
      reason: 'the application computes the entry that it names',
      evidence,
    });
    const hash = (at: string, fields: string[]): ContentRule => ({
      rule: 'refers',
      at,
      fields,
      to: '/archive/entry',
      key: 'name',
      as: ['sha256'],
      namesakes_are_equal: true,
      evidence,
    });
    return [
      ...byFields(samples, (_, values) => namesEntries(values) && namesComputed(values), drop),
      ...byFields(samples, (_, values) => namesEntries(values) && !namesComputed(values), hash),
      { rule: 'drop', at: families.map(entryPattern), reason: 'an entry counts where it is named', evidence },
    ];
  },
};

/** Entries that differ only in their number, as a wildcard: `PartShape*.brp`. */
function familyOf(name: string): string {
  return name.replace(/[0-9]+/g, '*').replace(/\*?(\.[^./]*)?$/, '*$1');
}

/** A text has no hash to refer to, and content that the seed has under none of the names was rewritten by the save. */
function isComputed(family: string, { saves: { seed, end } }: Samples): boolean {
  const contentsIn = (tree: Element | undefined): Element[] =>
    (tree ? entriesOf(tree) : [])
      .filter((entry) => familyOf(nameOf(entry)) === family)
      .map((entry) => ({ ...entry, attributes: { ...entry.attributes, name: '' } }));
  const earlier = contentsIn(seed);
  return contentsIn(end).some(
    (entry) => entry.attributes.sha256 === undefined || !earlier.some((other) => identical(other, entry)),
  );
}
