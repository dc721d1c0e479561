import { REPLY_FILE } from '../grade/reply.js';
import type { Check, Documents, TreeDifference } from '../kernel/index.js';
import { wholeView } from '../toolkit/drafting/saved-trees.js';
import { comparePlaces } from '../toolkit/meaning/comparison/compare-trees.js';
import { byParagraph } from '../toolkit/meaning/comparison/by-paragraph.js';
import { Meaning } from '../toolkit/meaning/comparison/meaning.js';
import { isDigest, NOT_SET, sayField, sayMember, sayPlace, sayValues } from '../toolkit/meaning/comparison/wording.js';
import { withFirstSaves } from '../toolkit/meaning/first-saves.js';
import { remembered } from '../toolkit/remembering.js';
import { isSideFile } from '../toolkit/side-files.js';
import { keyOf, rootPlace, TEXT } from '../toolkit/tree/places.js';
import { isRun } from '../toolkit/tree/runs.js';

/** Past this many in a file, an attempt is simply far off. */
const MOST_SAID = 50;

/** One way in which an attempt differs from another state, in the user's words. */
export interface Difference {
  file: string;
  what: string;
  /** In the other state, and in the attempt. */
  expected: string | null;
  found: string | null;
  /** The same for two attempts that differ in the same place, whatever they put there. */
  place: string;
  /** The same for the fields of one member, which one action may have set, as a style does. */
  change?: string;
}

/** The documents, the reply, and whatever else a check reads. */
export function filesToCompare(
  checks: readonly Check[],
  documents: readonly string[],
  states: readonly Documents[],
): string[] {
  const named = new Set([...documents, ...checks.flatMap(({ file }) => file ?? []), REPLY_FILE]);
  const files = [...named].flatMap((one) => {
    const found = new Set(states.flatMap((state) => state.list(one)));
    const inside = [...found].filter((file) => file !== one && !isSideFile(file.slice(one.length + 1), found));
    return found.size === 0 || found.has(one) ? [one] : inside;
  });
  return [...new Set(files)].sort();
}

/** What the application fills in as it first saves `seed` is no difference. */
export async function differencesBetween(
  model: Documents,
  attempt: Documents,
  files: readonly string[],
  seed: Documents,
): Promise<Difference[]> {
  const all: Difference[] = [];
  for (const file of files) {
    const [wanted, found] = [model.digest(file), attempt.digest(file)];
    if (wanted === found) continue;
    const whole = (what: string): Difference => ({ file, what, expected: null, found: null, place: `${file} ${what}` });
    if (wanted === undefined || found === undefined) {
      all.push(whole(`${file} is ${found === undefined ? 'missing' : 'extra'}`));
      continue;
    }
    const [was, shown, is] = (await Promise.all([seed, model, attempt].map((state) => state.content(file)))).map(
      wholeView,
    );
    if (!shown || !is) {
      all.push(whole(shown ? `${file} can't be read` : `${file} has other bytes`));
      continue;
    }
    const meaning = new Meaning(
      was ? withFirstSaves(is.rules, was.view.root, [shown.view.root, is.view.root]) : is.rules,
    );
    const differences = byParagraph(
      comparePlaces(rootPlace(shown.view.root), rootPlace(is.view.root), meaning),
      meaning,
    );
    all.push(...differences.slice(0, MOST_SAID).map((one) => said(file, one, meaning)));
    if (differences.length > MOST_SAID)
      all.push({ ...whole(`${differences.length - MOST_SAID} more differences`), place: `${file} more` });
  }
  return all;
}

function said(file: string, difference: TreeDifference, meaning: Meaning): Difference {
  const at = `${file} ${difference.kind} ${keyOf(difference.before)}`;
  switch (difference.kind) {
    case 'value': {
      const isOpaque = isDigest(difference.was) && isDigest(difference.is);
      const [expected, found] = isOpaque ? [null, null] : sayValues(difference.was, difference.is);
      const { before, field } = difference;
      const member = isRun(before.element) ? before.parent : before;
      return {
        file,
        ...(member?.parent && field !== TEXT && { change: `${file} ${keyOf(member)}` }),
        what: sayField(difference.before, difference.field, meaning) + (isOpaque ? ' differs' : ''),
        expected,
        found,
        place: `${at} ${difference.field}`,
      };
    }
    case 'added':
      return {
        file,
        what: 'extra',
        expected: null,
        found: sayMember(difference.member, meaning),
        place: `${at} ${difference.member.element.name}`,
      };
    case 'removed':
      return {
        file,
        what: 'missing',
        expected: sayMember(difference.member, meaning),
        found: null,
        place: `${at} ${difference.member.index}`,
      };
    case 'order':
      return {
        file,
        what: `the order in ${sayPlace(difference.before, meaning)} differs`,
        expected: null,
        found: null,
        place: at,
      };
  }
}

export function sayOne({ what, expected, found, change }: Difference): string {
  if (expected === NOT_SET) return `${what} is ${found}, and is not set in the demonstration`;
  if (found === NOT_SET) return `${what} is not set, and is ${expected} in the demonstration`;
  if (!change && expected?.startsWith('"') && found !== null && what.endsWith(expected))
    return `${what} reads ${found}`;
  if (expected !== null && found !== null) return `${what} is ${found}, not ${expected}`;
  return (expected ?? found) === null ? what : `${expected ?? found} is ${what}`;
}

/** The differences, with those of one change together. */
export function changesIn(differences: readonly Difference[]): Difference[][] {
  const changes = new Map<string | number, Difference[]>();
  for (const [index, one] of differences.entries()) remembered(changes, one.change ?? index, () => []).push(one);
  return [...changes.values()];
}
