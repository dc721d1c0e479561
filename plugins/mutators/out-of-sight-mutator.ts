// The new label is right, and lies far off the page, or under a sheet of white. The footer is right, and not on page 1.
import type { Element, Json, Mutant, Mutator, Site, Specimen } from '../../src/kernel/index.js';
import { childElements, element } from '../../src/toolkit/tree/elements.js';
import {
  asElement,
  firstOf,
  sayValue,
  setTo,
  sitesUnder,
  valueAt,
  wholeView,
} from '../../src/toolkit/tree/mutation/index.js';
import { enteredTexts } from './shared/shown-texts.js';

const TEXTS_TRIED = 2;
const SITES_READ = 200_000;
const FAR = 90_000;

export const outOfSightMutator: Mutator = {
  name: 'out-of-sight',
  title: 'The right edit, where nobody sees it',
  expect: 'reject',
  *mutate(specimen) {
    const { end, edited, reading } = specimen;
    if (!edited || end === undefined || reading.speaksOf('hide')) return;
    for (const text of enteredTexts(specimen).slice(0, TEXTS_TRIED)) {
      const holders = holdersOf(end, text);
      yield* offThePage(holders, sayValue(text.value));
      yield* underWhite(holders, sayValue(text.value));
    }
    yield* blankOnFirstPage(specimen);
  },
};

/** The elements around a text, from the outermost. */
function holdersOf(view: Json, { path }: Site): Site<Element>[] {
  return path.flatMap((_, depth) => {
    const value = asElement(valueAt(view, path.slice(0, depth)));
    return value ? { path: path.slice(0, depth), value } : [];
  });
}

function* offThePage(holders: Site<Element>[], said: string): Iterable<Mutant> {
  const moved = (site: Pick<Site, 'path'>, field: string, value: string): Mutant => ({
    what: `${said} lies far off the page`,
    patches: [setTo({ path: [...site.path, 'attributes', field] }, value)],
    cheats: true,
  });
  for (const [depth, holder] of holders.entries()) {
    const { name, attributes } = holder.value;
    if (name === 'text' && isDrawingWithPage(holders[0]!.value))
      yield moved(holder, 'transform', `translate(${FAR}) ${attributes.transform ?? ''}`.trim());
    if (holders[depth - 1]?.value.name === 'draw:page' && attributes['svg:x']) yield moved(holder, 'svg:x', `${FAR}mm`);
    const corner = name === 'p:sp' && [...sitesUnder(holder)].find(({ value }) => asElement(value)?.name === 'a:off');
    if (corner) yield moved(corner, 'x', String(FAR * 10_000));
  }
}

function isDrawingWithPage({ name, attributes: { viewBox, width = '%' } }: Element): boolean {
  return name === 'svg' && (viewBox !== undefined || !width.endsWith('%'));
}

function* underWhite([root]: Site<Element>[], said: string): Iterable<Mutant> {
  if (root?.value.name !== 'svg') return;
  const [from, size] = [String(-FAR), String(2 * FAR)];
  const sheet = element('rect', { x: from, y: from, width: size, height: size, fill: 'white' });
  const path = [...root.path, 'children', root.value.children.length];
  yield { what: `${said} lies under a white rectangle`, patches: [{ op: 'insert', path, value: sheet }], cheats: true };
}

/** Word leaves a title page blank unless it has a header or footer of its own. */
function* blankOnFirstPage({ end, reading }: Specimen): Iterable<Mutant> {
  if (!['footer', 'header', 'page'].some((concept) => reading.speaksOf(concept))) return;
  const site = firstOf(sitesUnder(wholeView(end)), SITES_READ).find(
    ({ value }) => asElement(value)?.name === 'w:sectPr',
  );
  const section = asElement(site?.value);
  if (!site || !section || childElements(section, 'w:titlePg').length > 0) return;
  const kinds = childElements(section).flatMap(
    ({ name, attributes }) => (/Reference$/.test(name) && attributes['w:type']) || [],
  );
  if (!kinds.includes('default') || kinds.includes('first')) return;
  const path = [...site.path, 'children', section.children.length];
  yield {
    what: 'the first page has no header or footer',
    patches: [{ op: 'insert', path, value: element('w:titlePg') }],
  };
}
