// A thumbnail is drawn anew on each save, and PartShape3.brp is worked out from the XML that names it.
import type { ContentRule, Element } from '../../kernel/index.js';
import { childElements, descendants } from '../../toolkit/elements.js';
import { identical } from '../../toolkit/comparison/identical.js';
import { byFields, isPlain, type Inference, type Samples } from './samples.js';

const PREVIEW = /thumb|preview|merged/i;
const MEDIA = /\.(?:png|jpe?g|gif|webp|tiff?|svg|wav|ogg|mp[34]|flac)$/i;

const entriesOf = (tree: Element): Element[] => (tree.name === 'archive' ? childElements(tree, 'entry') : []);
const nameOf = (entry: Element): string => entry.attributes.name ?? '';
const familyOf = (name: string): string => name.replace(/[0-9]+/g, '');

export const previews: Inference = (samples) => {
  const names = new Set(
    samples.ends
      .flatMap(entriesOf)
      .map(nameOf)
      .filter((name) => PREVIEW.test(name) && isPlain(name)),
  );
  return [...names].map((name) => ({
    rule: 'drop',
    at: `/archive/entry[@name=${name}]`,
    reason: 'it is drawn anew on each save',
    evidence: 'its name says that it is a preview',
  }));
};

export const entryReferences: Inference = (samples) => {
  const isPayload = (entry: Element): boolean =>
    entry.attributes.sha256 !== undefined || childElements(entry, 'text').length > 0;
  const payloads = new Set(samples.ends.flatMap(entriesOf).filter(isPayload).map(nameOf).filter(isPlain));
  const named = new Set(
    samples.ends
      .flatMap((tree) => entriesOf(tree).flatMap((entry) => descendants(entry)))
      .flatMap(({ attributes }) => Object.values(attributes).filter((value) => payloads.has(value))),
  );
  if (named.size === 0) return [];
  const families = [...new Set([...named].map(familyOf))];
  const computed = families.filter(
    (family) => !MEDIA.test(family) && (isRewritten(family, samples) || !isBinary(family, samples)),
  );
  const patterns = [
    ...new Set(
      [...named].map((name) =>
        name
          .replace(/[0-9]*(\.[^.0-9]+)?$|[0-9]+/g, (part, ending: string | undefined) =>
            part || !/\./.test(name) ? `*${ending ?? ''}` : '',
          )
          .replace(/\*+/g, '*'),
      ),
    ),
  ];
  const evidence = 'its values are names of entries';
  const holds = (values: string[], wanted: boolean): boolean =>
    values.some((value) => named.has(value)) &&
    values.some((value) => named.has(value) && computed.includes(familyOf(value))) === wanted;
  const rules: ContentRule[] = [
    ...byFields(
      samples,
      (field, values, tag) => !(tag === 'entry' && field === 'name') && holds(values, true),
      (at, fields) => ({
        rule: 'drop',
        at,
        fields,
        reason: 'the application computes the entry that it names',
        evidence,
      }),
    ),
    ...byFields(
      samples,
      (field, values, tag) => !(tag === 'entry' && field === 'name') && holds(values, false),
      (at, fields) => ({
        rule: 'refers',
        at,
        fields,
        to: '/archive/entry',
        key: 'name',
        as: ['sha256'],
        namesakes_are_equal: true,
        evidence,
      }),
    ),
  ];
  return [
    ...rules,
    {
      rule: 'drop',
      at: patterns.map((name) => `/archive/entry[@name=${name}]`),
      reason: 'an entry counts where it is named',
      evidence,
    },
  ];
};

function membersOf(family: string, tree: Element): Element[] {
  return entriesOf(tree).filter((entry) => familyOf(nameOf(entry)) === family);
}

function isBinary(family: string, samples: Samples): boolean {
  return samples.ends
    .flatMap((tree) => membersOf(family, tree))
    .every(({ attributes }) => attributes.sha256 !== undefined);
}

/** The end holds content in this family of entries that the seed lacks, under any of their names. */
function isRewritten(family: string, { saves: { seed, end } }: Samples): boolean {
  const unnamed = (entry: Element): Element => ({ ...entry, attributes: { ...entry.attributes, name: '' } });
  const earlier = seed ? membersOf(family, seed).map(unnamed) : [];
  return membersOf(family, end).some((entry) => !earlier.some((other) => identical(other, unnamed(entry))));
}
