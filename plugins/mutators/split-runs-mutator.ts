// <text:p>Monday</text:p> is saved as <text:p>Mon<text:span>day</text:span></text:p> when it was typed in two goes.
import type { Element, Mutator, Patch, Site, Specimen } from '../../src/kernel/index.js';
import { element } from '../../src/toolkit/tree/elements.js';
import {
  asElement,
  editedValues,
  insertionAfter,
  sayValue,
  setTo,
  valueAt,
} from '../../src/toolkit/tree/mutation/index.js';

/** By the tag that holds a text: the tag of a run inside it. */
const INNER_RUNS = { 'text:p': 'text:span', 'text:h': 'text:span', 'text:span': 'text:span', tspan: 'tspan' };
/** These are the text of a run, which is split into two runs. */
const RUN_TEXTS = new Set(['w:t', 'a:t']);

export const splitRunsMutator: Mutator = {
  name: 'split-runs',
  title: 'Text split into other runs',
  expect: 'accept',
  *mutate(specimen) {
    for (const copy of editedValues(specimen).flatMap(({ copies }) => copies)) {
      const [, head, tail] = /^([^]*?\p{L})(\p{L}[^]*)$/u.exec(String(copy.value)) ?? [];
      const patches = head && tail && copy.path.at(-2) === 'children' ? split(specimen, copy, head, tail) : [];
      if (patches.length > 0) yield { what: `${sayValue(copy.value)} is saved in two runs`, patches, evident: true };
    }
  },
};

function split({ end, innerRuns }: Specimen, text: Site, head: string, tail: string): Patch[] {
  const holder = asElement(valueAt(end, text.path.slice(0, -2)));
  const inner = new Map(Object.entries({ ...INNER_RUNS, ...innerRuns })).get(holder?.name ?? '');
  if (inner) return [setTo(text, head), insertionAfter(text, element(inner, {}, [tail]))];
  const path = text.path.slice(0, -4);
  const run = asElement(valueAt(end, path));
  if (!holder || !RUN_TEXTS.has(holder.name) || !run?.name.endsWith(':r') || run.children.at(-1) !== holder) return [];
  const properties = run.children.filter((child) => (child as Element).name?.endsWith(':rPr'));
  const second = element(run.name, run.attributes, [...properties, { ...holder, children: [tail] }]);
  return [setTo(text, head), insertionAfter({ path }, second)];
}
