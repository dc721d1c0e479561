// "Flip the arrow" stores flipH="1". Were the content view not to show that, an attempt that skips it must still fail.
import type {
  Check,
  DraftContext,
  Drafter,
  DrafterNote,
  Edit,
  NoiseClassifier,
  TreeDifference,
} from '../../../src/kernel/index.js';
import { profileClassifiers } from '../../../src/toolkit/meaning/noise/declared-noise.js';
import { classifyNoise } from '../../../src/toolkit/meaning/noise/index.js';
import {
  sayStored,
  storedKey,
  storedTrees,
  storedValues,
  valuesInQuestion,
  type Stored,
} from '../../../src/toolkit/meaning/stored/stored-values.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import { isRefusedValue } from '../../../src/toolkit/text/refused-values.js';
import { tellingWords } from '../../../src/toolkit/text/words.js';
import { isGeneratedId, localName, wordsOf } from '../../../src/toolkit/tree/naming/index.js';
import { namesKey } from '../../../src/toolkit/tree/naming/vocabulary.js';
import { fieldOf, placesUnder, TEXT, trailOf } from '../../../src/toolkit/tree/places.js';
import { isMeasure, isSelective, isTally, isUsual, Standings, timesNamed, wordsFor } from './evidence.js';
import { storedChanges, type StoredChange } from './stored-changes.js';
import { unseenBy } from './unseen.js';
import { readFurther } from '../../../src/toolkit/tree/truncated.js';

const MOST_CHECKS = 6;
/** Each costs two more decodings of the document. */
const MOST_TRIED = 16;
/** With more stray changes than this, the application rewrote more than the edit. */
const MOST_IN_A_QUIET_SAVE = 8;
const LEAST_IN_A_FIRST_SAVE = 150;
const MOST_LABELS = 5;
const MOST_SAID = 3;

export const storedValueDrafter: Drafter = {
  name: 'stored-value',
  async draftGroups(_, edit, context) {
    const { file } = edit;
    const { registry, limits, source, resaved } = context;
    const saved = await context.demonstration.read(file);
    const decoder = saved && registry.all('contentDecoder').find((one) => one.accepts(saved));
    // A generic decoder shows all that is stored, and what its rules then drop is known noise.
    if (!decoder || decoder.generic || source === undefined) return [];
    const earlier = await (resaved[0] ?? context.seed).read(source);
    const [end, baseline] = [readFurther(saved, limits), earlier && readFurther(earlier, limits)];
    const trees = storedTrees(baseline?.result);
    if (!baseline || trees.length === 0 || !decoder.accepts(baseline)) return [];

    const endTrees = storedTrees(end.result);
    const inQuestion = valuesInQuestion(trees, endTrees);
    if (inQuestion.length === 0) return [];
    const [before, some] = [storedValues(trees, inQuestion), storedValues(endTrees, inQuestion)];
    const tags = new Map<string, Stored | undefined>();
    const after = (element: string): Stored | undefined =>
      remembered(tags, element, () => storedValues(endTrees, [{ element }]).get(storedKey({ element })));
    const classifiers = [...registry.all('noiseClassifier'), ...profileClassifiers(context.profile)];
    const changes = storedChanges(before, some).filter((one) => !isNoise(one.stored, classifiers) && !isTally(one));
    const isResaved = resaved.length > 0;
    const standings = new Standings(trees, edit);
    const { likely, doubtful } = weigh(changes, { edit, standings, after, isResaved });

    const [inEnd, inBaseline] = [unseenBy(decoder, end, limits), unseenBy(decoder, baseline, limits)];
    const unseen = (some: StoredChange[], most: number): StoredChange[] =>
      some.slice(0, most).filter(({ stored, isGone }) => (isGone ? inBaseline : inEnd)(stored));
    const required = innermost(unseen(likely, MOST_TRIED)).slice(0, MOST_CHECKS);
    const checks = await failingOnSeed(
      required.map((change) => checkFor(change, file, standings)),
      context,
    );
    const notes = [
      ...(checks.length ? [checkedNote(file, required)] : []),
      ...(!isResaved && changes.length >= LEAST_IN_A_FIRST_SAVE
        ? [firstSaveNote(file)]
        : uncheckedNotes(file, unseen(doubtful, MOST_SAID))),
    ];
    return checks.length || notes.length ? [{ differences: [], checks, notes }] : [];
  },
};

interface Weighing {
  edit: Edit;
  standings: Standings;
  /** The end's elements that have a tag. */
  after: (tag: string) => Stored | undefined;
  isResaved: boolean;
}

/** The changes that the user is likely to have made, and those of which rea can't tell. */
function weigh(
  changes: StoredChange[],
  { edit, standings, after, isResaved }: Weighing,
): Record<'likely' | 'doubtful', StoredChange[]> {
  const { prompt, differences } = edit;
  const strays = changes.filter((change) => !standings.isEdited(change));
  const isQuiet = isResaved || (strays.length <= MOST_IN_A_QUIET_SAVE && !strays.some(isMeasure));
  const untouched = strays.filter((change) => standings.isUntouched(change) && !isUsual(change));
  const explained = new Set(differences.slice(0, MOST_TRIED).flatMap(wordsOfDifference));
  const named = changes.filter((change) => {
    const words = timesNamed(change, prompt);
    if (words === 0 || wordsFor(change).some((word) => explained.has(word))) return false;
    return isQuiet || (!isUsual(change) && !change.isGone && (words > 1 || isSelective(change, after)));
  });
  let likely = [...named, ...(isQuiet ? untouched.filter((change) => !isMeasure(change)) : [])];
  // Where the content view shows nothing, the edit lies among these.
  if (likely.length === 0 && differences.length === 0) {
    const hinted = untouched.filter((change) =>
      wordsFor(change).some((word) => prompt.asksFor(word) || prompt.holds(word)),
    );
    likely = hinted.length || !isQuiet ? hinted.filter((change) => isQuiet || isSelective(change, after)) : changes;
  }
  return {
    likely: [...new Set(likely)],
    doubtful: untouched.filter(
      (change) => !likely.includes(change) && !/[0-9]/.test(change.stored.value ?? '') && isSelective(change, after),
    ),
  };
}

function wordsOfDifference(difference: TreeDifference): string[] {
  if (difference.kind === 'order') return [];
  if (difference.kind === 'value') {
    // "Centre the title" speaks of the slide's title, and not of one that a save gives to a chart.
    const roles = trailOf(difference.after).flatMap(({ element }) => element.attributes.role ?? []);
    return [difference.field, difference.after.element.name, ...roles].flatMap(tellingWords);
  }
  return placesUnder(difference.member).flatMap(({ element }) =>
    [element.name, ...Object.keys(element.attributes)].flatMap(tellingWords),
  );
}

function isNoise({ sites: [site], attribute, value }: Stored, classifiers: NoiseClassifier[]): boolean {
  const { entry, place } = site!;
  const key = Object.keys(place.element.attributes).find((one) => localName(one) === attribute);
  if (key !== undefined && (key.startsWith('xml:') || namesKey(key) || isGeneratedId(key))) return true;
  const held = key === undefined ? fieldOf(place.element, TEXT) : value;
  const trail = trailOf(place).map(({ element }) => element);
  return classifyNoise(classifiers, { entry, trail, attribute: key, before: held, after: held }) !== undefined;
}

/** An element that is there only to hold a new value needs no check of its own. */
function innermost(changes: StoredChange[]): StoredChange[] {
  const holds = (outer: StoredChange, inner: StoredChange): boolean =>
    outer !== inner &&
    inner.stored.sites.some(({ place }) =>
      trailOf(place).some((step) => outer.stored.sites.some((site) => site.place === step)),
    );
  return changes.filter(
    (change) => change.stored.attribute !== undefined || !changes.some((other) => holds(change, other)),
  );
}

function checkFor(
  { stored: { element, attribute, value }, isGone, counts, labels }: StoredChange,
  file: string,
  standings: Standings,
): Check {
  const on = isGone
    ? []
    : labels.filter((label) => standings.isOld(label) && !isRefusedValue(label)).slice(0, MOST_LABELS);
  const words = wordsOf(attribute === undefined || attribute === 'val' ? element : attribute).filter((word) =>
    /^[a-z0-9]+$/.test(word),
  );
  return {
    id: [isGone ? 'unset' : 'store', ...words].join('-'),
    kind: 'stored_value',
    file,
    element,
    ...(attribute !== undefined && { attribute, value }),
    ...(on.length > 0 && { on }),
    equals: counts.after,
  };
}

/** Against a resave, a value may seem new that the seed itself has. */
async function failingOnSeed(checks: Check[], context: DraftContext): Promise<Check[]> {
  const verdicts = await Promise.all(checks.map((check) => context.evaluate(check, context.seed)));
  return checks.filter((check, index) => !verdicts[index]?.passed && !isRefusedValue(check, context.prompt));
}

function said(changes: StoredChange[]): string {
  return changes.map(({ stored, isGone }) => `${isGone ? 'no more ' : ''}${sayStored(stored)}`).join(', ');
}

function checkedNote(file: string, changes: StoredChange[]): DrafterNote {
  const message = `The content view does not show all of the edit to ${file}, so the draft checks what is stored: ${said(changes)}. A solution that stores it another way fails. Delete such a check if it is no part of the task.`;
  return { code: 'stored_value', file, message };
}

function uncheckedNotes(file: string, changes: StoredChange[]): DrafterNote[] {
  const message = `${file} also changed in what the content view does not show, such as ${said(changes)}. That looks like the application's doing, so it is not checked. If it is part of the task, add a stored_value check, or import with --resave so that rea can tell.`;
  return changes.length ? [{ code: 'unchecked_value', file, message }] : [];
}

function firstSaveNote(file: string): DrafterNote {
  const message = `The application rewrote all of ${file} as it first saved it. Of what the content view does not show, only what the prompt names is checked. Import with --resave so that rea can tell the rest.`;
  return { code: 'first_save', file, message };
}
