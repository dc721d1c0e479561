// "Retitle the slide and flip the arrow" stores a text and flipH="1". Here the text is right, and flipH is as it was.
import type { Json, Mutator, RawEdit, Specimen } from '../../src/kernel/index.js';
import { tellingWords } from '../../src/toolkit/text/words.js';
import { asElement, holdsId, sayPath, sayValue, undoing, valueAt } from '../../src/toolkit/tree/mutation/index.js';
import { localName } from '../../src/toolkit/tree/naming/index.js';

/** With more stored differences than this, the application rewrote more than the edit. */
const MOST_IN_A_QUIET_SAVE = 4;
/** Among more than this, some name shares a word with any prompt. */
const MOST_TO_NAME_ONE = 30;

/** Undoes each stored difference alone, whether or not the content view shows it. */
export const storedPartUndoneMutator: Mutator = {
  name: 'stored-part-undone',
  title: 'One stored difference undone',
  expect: 'reject',
  *mutate(specimen) {
    const { end, edits } = specimen;
    const parts = edits.filter(({ path }) => path.includes('root'));
    const isQuiet = edits.length <= MOST_IN_A_QUIET_SAVE;
    const isProven = (edit: RawEdit): boolean =>
      isSetting(edit) && (isNamed(edit, specimen) || (isQuiet && isAlone(edit, end)));
    for (const edit of [...parts.filter(isProven), ...parts.filter((one) => !isProven(one))]) {
      const { path, before, after } = edit;
      let what = `${sayValue(after)} was not added`;
      if (typeof path.at(-1) === 'string' && !before) what = `${sayPath(end, path)} is not set`;
      else if (before)
        what =
          after === undefined
            ? `${sayValue(before.value)} was not removed`
            : `${sayPath(end, path)} is still ${sayValue(before.value)}`;
      yield { what, patches: [undoing(edit)], evident: isProven(edit) };
    }
  },
};

/** A switch or an element that is one, and not a measure, a name or an id that a save may write anew. */
function isSetting(edit: RawEdit): boolean {
  const value = edit.after ?? edit.before?.value;
  const switched = asElement(value);
  if (switched) return switched.children.length <= 1 && !switched.children.some((child) => typeof child === 'string');
  return !holdsId(edit) && typeof value === 'string' && /^(?:0|1|true|false|on|off)$/.test(value);
}

/** It is in an office package, where few things change by themselves once the file has been saved. */
function isAlone({ path }: RawEdit, end: Json | undefined): boolean {
  const entry = valueAt(end, [...path.slice(0, 2), 'name']);
  return typeof entry === 'string' && /^(?:word\/document|ppt\/slides\/\w+|xl\/worksheets\/\w+)\.xml$/.test(entry);
}

/** The prompt uses a word of its name, and no other stored difference has that word. */
function isNamed(edit: RawEdit, { edits, reading }: Specimen): boolean {
  if (edits.length > MOST_TO_NAME_ONE) return false;
  const named = wordsFor(edit).filter((word) => reading.speaksOf(word) && !reading.waives(word));
  return named.some((word) => edits.filter((other) => wordsFor(other).includes(word)).length === 1);
}

function wordsFor({ path, after, before }: RawEdit): string[] {
  const [key, added] = [path.at(-1), asElement(after ?? before?.value)];
  const names = added ? [added, ...added.children.slice(0, 1)].map((one) => asElement(one)?.name ?? '') : [String(key)];
  return names.flatMap((name) => tellingWords(localName(name)));
}
