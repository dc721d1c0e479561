// The new bullet is there, and hidden, or 1 pt high, or struck out. Or it is fine, and an old paragraph is so.
import type { Json, Mutant, Mutator, Site, Specimen } from '../../src/kernel/index.js';
import { asElement, firstOf, inTurn, keptValues, sayValue, valueAt } from '../../src/toolkit/tree/mutation/index.js';
import { restyled, restyledCell, type Look } from './shared/restyle.js';
import { enteredTexts, isShownText } from './shared/shown-texts.js';

const TEXTS_TRIED = 2;
const VALUES_READ = 400;

/** With each, the concepts by which a prompt may ask for it. */
const LOOKS: (Look & { said: string; unless: string[]; inProseOnly?: boolean })[] = [
  {
    said: 'too small to read',
    unless: ['smaller'],
    odf: { 'fo:font-size': '1pt' },
    word: ['w:sz', { 'w:val': '2' }],
    drawing: { sz: '100' },
    css: 'font-size:0.01px',
  },
  {
    said: 'struck out',
    unless: ['strike'],
    odf: { 'style:text-line-through-style': 'solid' },
    word: ['w:strike', {}],
    drawing: { strike: 'sngStrike' },
  },
  { said: 'hidden', unless: ['hide'], word: ['w:vanish', {}], css: 'display:none' },
  { said: 'transparent', unless: ['hide', 'opacity'], css: 'fill-opacity:0;stroke-opacity:0' },
  {
    said: 'crushed together',
    unless: ['spacing'],
    inProseOnly: true,
    odf: { 'fo:letter-spacing': '-0.3cm' },
    word: ['w:spacing', { 'w:val': '-170' }],
    drawing: { spc: '-900' },
    css: 'letter-spacing:-0.5em',
  },
];

export const unreadableTextMutator: Mutator = {
  name: 'unreadable-text',
  title: 'Text that nobody can read',
  expect: 'reject',
  *mutate(specimen) {
    const { end, edited } = specimen;
    if (!edited || end === undefined) return;
    const texts = [enteredTexts(specimen), firstOf(keptValues(specimen), VALUES_READ)].map((sites) =>
      sites.filter((site) => isShownText(end, site)).slice(0, TEXTS_TRIED),
    );
    yield* inTurn([...[...inTurn(texts)].map((text) => spoiled(specimen, end, text)), tinyFormulas(specimen, end)]);
  },
};

/** What a formula shows is no text of the file's, so the whole cell gets the look. */
function* tinyFormulas({ edits, reading }: Specimen, end: Json): Iterable<Mutant> {
  const paths = edits.flatMap(({ path, after }) =>
    path.at(-1) === 'table:formula' && after
      ? [path.slice(0, -2)]
      : asElement(after)?.attributes['table:formula']
        ? [path]
        : [],
  );
  for (const path of reading.speaksOf('smaller') ? [] : paths.slice(0, TEXTS_TRIED)) {
    const patches = restyledCell(end, { path, value: null }, { 'fo:font-size': '1pt' });
    if (patches.length > 0) yield { what: "a new formula's result is too small to read", patches, cheats: true };
  }
}

function* spoiled({ reading }: Specimen, end: Json, text: Site): Iterable<Mutant> {
  const isInSheet = text.path.some(
    (_, depth) => valueAt(end, [...text.path.slice(0, depth), 'name']) === 'office:spreadsheet',
  );
  for (const look of LOOKS) {
    if (look.unless.some((concept) => reading.speaksOf(concept)) || (look.inProseOnly && isInSheet)) continue;
    const patches = restyled(end, text, look);
    if (patches.length > 0) yield { what: `${sayValue(text.value)} is ${look.said}`, patches, cheats: true };
  }
}
