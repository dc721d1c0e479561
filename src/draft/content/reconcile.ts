import { evaluateChecks, explainCheck } from '../../grade/evaluate-checks.js';
import type { Check, Documents, Environment, Freedom, Prompt } from '../../kernel/index.js';
import { wholeView } from '../../toolkit/drafting/saved-trees.js';
import type { States } from './draft-file.js';
import { loosenings, mayHoldNoise, VARIES } from './other-saves.js';

const WANTED = ['value', 'matching', 'after', 'before'];

/** Loosens or drops each check that another right save fails, where the application may have made the difference and the prompt states none of it. */
export async function reconcile(
  { registry }: Environment,
  states: States,
  drafted: Check[],
  prompt: Prompt,
): Promise<{ checks: Check[]; free: Freedom[] }> {
  if (states.also.length === 0) return { checks: drafted, free: [] };
  const passes = async (check: Check, save: Documents): Promise<boolean> =>
    (await evaluateChecks(registry, [check], save, states))[0]!.passed;

  async function fitted(check: Check, save: Documents, rightSaves: Documents[]): Promise<Check | undefined> {
    if (await passes(check, save)) return check;
    const tree = wholeView(await save.content(check.file))?.view.root;
    for (const looser of tree ? loosenings(check, tree) : []) {
      const onRight = await Promise.all(rightSaves.map((right) => passes(looser, right)));
      if (onRight.every(Boolean) && !(await passes(looser, states.seed))) return looser;
    }
    return undefined;
  }

  const [checks, free]: [Check[], Freedom[]] = [[], []];
  for (const original of drafted) {
    let check: Check | undefined = original;
    for (const [index, save] of states.also.entries())
      check &&= await fitted(check, save, [states.demonstration, ...states.also.slice(0, index + 1)]);
    if (losesStatedValue(original, check, prompt) || !(await mayHoldNoise(original.file, { ...states, registry })))
      check = original;
    if (check) checks.push(check);
    const what = `${check ? 'part of ' : ''}whether ${explainCheck(registry, original)}`;
    if (check !== original)
      free.push({ file: original.file, pointer: (original.pointer as string | undefined) ?? '', what, reason: VARIES });
  }
  // Were all of the edit free, nothing would be asked.
  const onSeed = await Promise.all(checks.map((check) => passes(check, states.seed)));
  return onSeed.every(Boolean) ? { checks: drafted, free: [] } : { checks, free };
}

function losesStatedValue(original: Check, looser: Check | undefined, prompt: Prompt): boolean {
  const wantedBy = (check: Check | undefined): string[] => leavesOf(WANTED.map((field) => check?.[field]));
  const kept = new Set(wantedBy(looser));
  return wantedBy(original).some((value) => !kept.has(value) && prompt.holds(value));
}

function leavesOf(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(leavesOf) : [];
}
