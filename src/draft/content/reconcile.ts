import { evaluateChecks, explainCheck } from '../../grade/evaluate-checks.js';
import type { Check, Documents, Environment, Freedom, Json } from '../../kernel/index.js';
import { wholeView } from '../../toolkit/drafting/saved-trees.js';
import { resolveInFile } from '../../toolkit/meaning/checks/checked-view.js';
import { wholeText } from '../../toolkit/tree/elements.js';
import type { States } from './draft-file.js';
import { loosenings, VARIES } from './other-saves.js';

/** Loosens or drops each check that another right save fails: what varies among right saves is free. */
export async function reconcile(
  { registry }: Environment,
  states: States,
  drafted: Check[],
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

  const [checks, dropped, free]: [Check[], Check[], Freedom[]] = [[], [], []];
  for (const original of drafted) {
    let check: Check | undefined = original;
    for (const [index, save] of states.also.entries())
      check &&= await fitted(check, save, [states.demonstration, ...states.also.slice(0, index + 1)]);
    (check ? checks : dropped).push(check ?? original);
    const what = `${check ? 'part of ' : ''}whether ${explainCheck(registry, original)}`;
    if (check !== original)
      free.push({ file: original.file, pointer: (original.pointer as string | undefined) ?? '', what, reason: VARIES });
  }
  // Were all of the edit free, nothing would be asked; so one of the ways in which it was made is.
  if (checks.length === 0) for (const check of dropped) checks.push(...(await eitherWay(check, states.also)));
  return { checks, free: checks.length > 0 && checks.every(({ kind }) => kind === 'any_of') ? [] : free };
}

async function eitherWay({ id, ...check }: Check, saves: Documents[]): Promise<Check[]> {
  if (check.kind !== 'value_equals' && check.kind !== 'text_equals') return [];
  const { tolerance, ...exact } = check;
  const others: Check[] = [];
  for (const save of saves) {
    const found = await resolveInFile({ ...check, pointer: check.pointer as string }, save);
    if (found.status !== 'found') return [];
    const value: Json = check.kind === 'text_equals' ? wholeText(found.value as string) : found.value;
    others.push({ ...exact, value });
  }
  return [{ id, kind: 'any_of', file: check.file, checks: [check, ...others] }];
}
