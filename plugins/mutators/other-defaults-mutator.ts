// The seed names no paper. The demonstration's machine wrote A4 as it first saved; this one writes Letter.
import type { Element, Json, Mutator, Patch, Site } from '../../src/kernel/index.js';
import { asElement, firstOf, setTo, sitesUnder, wholeView } from '../../src/toolkit/tree/mutation/index.js';

const SITES_READ = 200_000;

/** What an application takes from its machine: where it is stored, and two usual sets of values. */
interface Default {
  what: string;
  /** The concepts by which a prompt may fix it. */
  unless: string[];
  element: string;
  values: [Record<string, string>, Record<string, string>];
}

const PAPER = { what: 'paper', unless: ['paper', 'landscape', 'portrait'] };
const DEFAULTS: Default[] = [
  { ...PAPER, element: 'pageSetup', values: [{ paperSize: '9' }, { paperSize: '1' }] },
  {
    ...PAPER,
    element: 'w:pgSz',
    values: [
      { 'w:w': '11906', 'w:h': '16838' },
      { 'w:w': '12240', 'w:h': '15840' },
    ],
  },
  {
    ...PAPER,
    element: 'style:page-layout-properties',
    values: [
      { 'fo:page-width': '21.001cm', 'fo:page-height': '29.7cm' },
      { 'fo:page-width': '8.5in', 'fo:page-height': '11in' },
    ],
  },
  { what: 'language', unless: ['language'], element: 'w:lang', values: [{ 'w:val': 'en-US' }, { 'w:val': 'de-DE' }] },
  {
    what: 'language',
    unless: ['language'],
    element: 'style:text-properties',
    values: [
      { 'fo:language': 'en', 'fo:country': 'US' },
      { 'fo:language': 'de', 'fo:country': 'DE' },
    ],
  },
  {
    what: 'default font',
    unless: ['font'],
    element: 'w:rFonts',
    values: [
      { 'w:ascii': 'Liberation Serif', 'w:hAnsi': 'Liberation Serif' },
      { 'w:ascii': 'DejaVu Serif', 'w:hAnsi': 'DejaVu Serif' },
    ],
  },
];

export const otherDefaultsMutator: Mutator = {
  name: 'other-defaults',
  title: 'Saved on a machine with other defaults',
  expect: 'accept',
  *mutate({ seed, end, edited, reading }) {
    if (!edited || seed === undefined || end === undefined) return;
    const [before, after] = [elementsIn(seed), elementsIn(end)];
    for (const { what, unless, element, values } of DEFAULTS) {
      const [key = '', usual] = Object.entries(values[0])[0] ?? [];
      const stating = (sites: Site<Element>[]): Site<Element>[] =>
        sites.filter(({ value }) => value.name === element && key in value.attributes);
      if (stating(before).length > 0 || unless.some((concept) => reading.asksFor(concept))) continue;
      const patches = stating(after).flatMap(({ path, value }): Patch[] =>
        Object.entries(values[value.attributes[key] === usual ? 1 : 0]).map(([name, other]) =>
          setTo({ path: [...path, 'attributes', name] }, other),
        ),
      );
      if (patches.length > 0)
        yield { what: `its ${what}, which the seed does not state, is another usual one`, patches, evident: true };
    }
  },
};

function elementsIn(view: Json): Site<Element>[] {
  const tags = new Set(DEFAULTS.map(({ element }) => element));
  return firstOf(sitesUnder(wholeView(view)), SITES_READ).filter((site): site is Site<Element> =>
    tags.has(asElement(site.value)?.name ?? ''),
  );
}
