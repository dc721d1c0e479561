import type { ContentRule, Freedom, Place, Prompt, TreeDifference } from '../../kernel/index.js';
import { comparePlaces } from '../../toolkit/meaning/comparison/compare-trees.js';
import { fillingsOf, rulesFreeing, silentFields } from '../../toolkit/meaning/first-saves.js';
import { Meaning } from '../../toolkit/meaning/comparison/meaning.js';

export interface FirstSave {
  /** The document's rules, and those that free what the demonstration's machine filled in. */
  rules: ContentRule[];
  /** For the checks that compare: what the task is about, and so no machine fills in for free. */
  exact: string[];
  free: Omit<Freedom, 'file'>[];
  /** Under `rules`, where they had to be worked out already. */
  differences?: TreeDifference[];
}

const REASON = 'the seed states none, so the application fills it in from its machine';

/** Tells what saving filled in from what the task asks for in the same fields. */
export function firstSaveOf(from: Place, to: Place, rules: readonly ContentRule[], prompt: Prompt): FirstSave {
  const [seed, end] = [from.element, to.element];
  const silent = silentFields(seed, rules);
  if (silent.length === 0) return { rules: [...rules], exact: [], free: [] };
  const fillings = fillingsOf(seed, [end], rules);
  const others = comparePlaces(from, to, new Meaning([...rules, ...rulesFreeing(fillings)]));
  const exact = silent.flatMap(({ rule, field }) => {
    const set = others.flatMap((one) => (one.kind === 'value' && one.field === field && one.is ? one.is : []));
    const isSpoken = (rule.words ?? []).some((word) => prompt.asksFor(word)) && set.length === 0;
    const isStated = fillings.some((one) => one.field === field && prompt.statesText(one.value));
    const isAllThatChanged = others.length === 0 && !prompt.isRead;
    return isSpoken || isStated || isAllThatChanged ? field : set.map((value) => `${field}=${value}`);
  });
  const freed = fillings.filter(({ field }) => !exact.includes(field));
  return {
    rules: [...rules, ...rulesFreeing(freed)],
    exact: [...new Set(exact)],
    ...(freed.length === fillings.length && { differences: others }),
    free: freed.map(({ field, value }) => ({ pointer: '/root', what: `the ${field}, here ${value}`, reason: REASON })),
  };
}
