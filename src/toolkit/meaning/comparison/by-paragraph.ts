// One word made bold splits a run in three. Its user sees one change, to that word.
import type { Counterparts, Place, TreeDifference } from '../../../kernel/index.js';
import { attribute, wholeText } from '../../tree/elements.js';
import { childPlaces, keyOf, TEXT } from '../../tree/places.js';
import { isRun } from '../../tree/runs.js';
import type { Meaning } from './meaning.js';

/** The differences with those of a text's runs told as one, where runs came or went. It is for wording only. */
export function byParagraph(differences: readonly TreeDifference[], meaning: Meaning): TreeDifference[] {
  const split = new Map<string, TreeDifference | undefined>();
  for (const one of differences)
    if ('member' in one && isRun(one.member.element) && !split.has(keyOf(one.before)))
      split.set(keyOf(one.before), retyped(one) ?? restyled(one, meaning));
  const told = new Set<TreeDifference>();
  for (const one of differences) {
    const isOfRun = 'member' in one ? isRun(one.member.element) : one.kind === 'value' && isRun(one.before.element);
    const holder = 'member' in one ? one.before : one.before.parent;
    told.add((isOfRun && holder && split.get(keyOf(holder))) || one);
  }
  return [...told];
}

function retyped({ before, after }: Counterparts): TreeDifference | undefined {
  const [was, is] = [wholeText(before.element), wholeText(after.element)];
  return was === is ? undefined : { kind: 'value', before, after, field: TEXT, was, is };
}

/** The first stretch of the same text that has another look. */
function restyled({ before, after }: Counterparts, meaning: Meaning): TreeDifference | undefined {
  const [ours, theirs] = [stretchesOf(before), stretchesOf(after)];
  for (let [a, b] = [0, 0]; a < ours.length && b < theirs.length;) {
    const [one, other] = [ours[a]!, theirs[b]!];
    for (const name of Object.keys({ ...one.run.element.attributes, ...other.run.element.attributes })) {
      const [was, is] = [attribute(one.run.element, name), attribute(other.run.element, name)];
      if (meaning.sameValue(one.run, name, was, is)) continue;
      const words = wholeText(before.element).slice(Math.max(one.start, other.start), Math.min(one.end, other.end));
      return {
        kind: 'value',
        before,
        after,
        field: `${name} of ${JSON.stringify(words.slice(0, 40).toWellFormed())}`,
        was,
        is,
      };
    }
    if (one.end <= other.end) a++;
    if (other.end <= one.end) b++;
  }
  return undefined;
}

function stretchesOf(text: Place): { run: Place; start: number; end: number }[] {
  let end = 0;
  return childPlaces(text)
    .map((run) => ({ run, start: end, end: (end += wholeText(run.element).length) }))
    .filter((one) => isRun(one.run.element) && one.end > one.start);
}
