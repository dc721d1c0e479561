import { decodeContent, decoderOf } from '../../grade/documents/decode-content.js';
import { budgetFor, type BudgetedRules } from '../../grade/documents/element-budgets.js';
import { allChecks } from '../../grade/task-checks.js';
import type { Environment, RuleBook } from '../../kernel/index.js';
import type { ResolvedTask } from './resolve-task.js';

/** Decoding also spends on what leaves no element, so the recorded saves must fit this many times into their budget. */
const HEADROOM = 4;

/** The rules, with a budget for each checked document whose decoder may make more than the file spells out. */
export async function budgetedRules(
  { registry, limits }: Environment,
  { task, baselines }: ResolvedTask,
  rules: RuleBook,
): Promise<BudgetedRules> {
  const budgets: [string, number][] = [];
  const states = [baselines.seed, baselines.demonstration];
  for (const path of new Set(allChecks(task).map(({ file }) => file))) {
    const documents = (await Promise.all(states.map((state) => state.read(path)))).filter((one) => one !== undefined);
    const decoders = documents.map((document) => document.result.shape && decoderOf(registry, document));
    if (documents.length === 0 || decoders.some((decoder) => !decoder || decoder.generic)) continue;
    const contents = await Promise.all(states.map((state) => state.content(path)));
    const budget = budgetFor(contents.flatMap((content) => (content && 'view' in content ? content.view.root : [])));
    if (budget >= limits.elements) continue;
    const tight = { registry, limits: { ...limits, elements: Math.floor(budget / HEADROOM) } };
    if (documents.every((document) => 'view' in decodeContent(tight, document, rules))) budgets.push([path, budget]);
  }
  return budgets.length > 0 ? { ...rules, budgets: Object.fromEntries(budgets) } : rules;
}
