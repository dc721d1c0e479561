// One more check, which a wrong attempt fails and every right state passes.
import { withNested } from '../grade/compared-files.js';
import type { Check, Task } from '../kernel/index.js';
import type { PartialElement } from '../toolkit/meaning/members/matching.js';
import {
  storedKey,
  storedTrees,
  storedValues,
  valuesInQuestion,
  type StoredTree,
  type StoredValue,
} from '../toolkit/meaning/stored/stored-values.js';
import { tokensOf } from '../toolkit/text/words.js';
import { wholeText } from '../toolkit/tree/elements.js';
import { countedBy } from './counted-members.js';
import { checksIn, every, isSameCheck, those, type Evidence, type Known } from './evidence.js';
import { looserChecks } from './looser-checks.js';

const MOST_STRANGE_VALUES = 12;

/**
 * From today's draft, or else from a draft of the edit that would put the attempt right. That asks for the demonstration's
 * value, so it rejects other slips in the same place too.
 */
export async function rejecting(task: Task, attempt: Known, evidence: Evidence): Promise<Check | undefined> {
  // The guards of a mending draft are about the attempt and not the seed, and a file's mode tells only how it was copied.
  const mending = async (view: 'content' | 'raw'): Promise<Check[]> =>
    (await evidence.drafted(attempt, undefined, { view })).filter(({ guard, kind }) => !guard && kind !== 'file_mode');
  const sources = [
    (): Promise<Check[]> => withoutStrangeWords(task, attempt, evidence),
    (): Promise<Check[]> => evidence.drafted(undefined, undefined),
    (): Promise<Check[]> => mending('content'),
    (): Promise<Check[]> => withoutStrangeValues(attempt, evidence),
    (): Promise<Check[]> => mending('raw'),
  ];
  for (const source of sources) {
    const fresh = (await source()).filter((one) => !checksIn(task).some((own) => isSameCheck(own, one)));
    const failing = await those(fresh, async (one) => !(await evidence.passes(one, attempt)) && evidence.isSound(one));
    const fitting = await those(failing, (one) => every(evidence.right, (state) => evidence.passes(one, state)));
    const [found] = fitting.length > 0 ? fitting : await widenedForRight(failing, attempt, evidence);
    if (found) return found;
  }
  return undefined;
}

/** "The tea is cancelled" has the key words of a right text. It is told by the words that no right text has. */
async function withoutStrangeWords(task: Task, attempt: Known, evidence: Evidence): Promise<Check[]> {
  const checks: Check[] = [];
  for (const check of checksIn(task).flatMap((one) => withNested(evidence.environment.registry, one))) {
    const { name, mentions } = (check.matching ?? {}) as PartialElement;
    if (!mentions) continue;
    const wordsIn = async (state: Known): Promise<string[]> =>
      (await countedBy([check], state, evidence)).flatMap((member) => tokensOf(wholeText(member)));
    const usual = (await Promise.all(evidence.right.map(wordsIn))).flat();
    const strange = [...new Set(await wordsIn(attempt))].filter((word) => !usual.includes(word));
    const { kind, file, view, pointer } = check;
    const matching = { name, mentions: [...mentions, ...strange] };
    if (strange.length > 0) checks.push({ kind, file, view, pointer, guard: true, matching, equals: 0 });
  }
  return checks;
}

/**
 * Where the content view shows no difference: a stored value of a sort that no right state has, or one that they have less
 * often, wherever it stands. Another value of a usual sort may be an id or a time.
 */
async function withoutStrangeValues(attempt: Known, { recording, right, unedited }: Evidence): Promise<Check[]> {
  const checks: Check[] = [];
  for (const file of recording.documents) {
    const treesOf = async ({ documents }: Known): Promise<StoredTree[]> =>
      storedTrees((await documents.read(file))?.result);
    const [own, trees] = [await treesOf(attempt), await Promise.all([...right, ...unedited].map(treesOf))];
    const usual = trees.map((some) => storedValues(some));
    const sortOf = ({ element, attribute }: StoredValue): string => storedKey({ element, attribute });
    const sorts = new Set(usual.flatMap((values) => [...values.values()].map(sortOf)));
    const strange = [...storedValues(own, valuesInQuestion(trees[0] ?? [], own))].flatMap(([key, stored]): Check[] => {
      const { element, attribute, value, holders } = stored;
      const most = Math.max(...usual.map((values) => values.get(key)?.holders.length ?? 0));
      const isStrange = most > 0 ? attribute !== undefined : !sorts.has(sortOf(stored));
      const what = { element, ...(attribute !== undefined && { attribute, value }) };
      return isStrange && holders.length > most
        ? [{ kind: 'stored_value', file, guard: true, ...what, at_most: most }]
        : [];
    });
    // Many are the habits of another writer, which say nothing of what is wrong.
    if (strange.length <= MOST_STRANGE_VALUES) checks.push(...strange);
  }
  return checks.sort((a, b) => Number(a.at_most) - Number(b.at_most));
}

async function widenedForRight(checks: Check[], wrong: Known, evidence: Evidence): Promise<Check[]> {
  for (const first of checks) {
    let check: Check | undefined = first;
    for (const attempt of evidence.right)
      if (check && !(await evidence.passes(check, attempt))) check = await widenedFor(check, attempt, wrong, evidence);
    const last = check;
    if (last && (await every(evidence.right, (state) => evidence.passes(last, state)))) return [last];
  }
  return [];
}

async function widenedFor(check: Check, attempt: Known, wrong: Known, evidence: Evidence): Promise<Check | undefined> {
  for (const forms of looserChecks(check, { attempt, evidence, others: [] }))
    for await (const { checks } of forms) {
      const [one, ...more] = checks;
      if (!one || more.length > 0 || !(await evidence.passes(one, attempt))) continue;
      if (!(await evidence.passes(one, wrong)) && (await evidence.isSound(one))) return one;
    }
  return undefined;
}
