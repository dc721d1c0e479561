// A few bytes can fill a million cells. An attempt may grow a checked document tenfold, and no further.
import type { Element, Limits, RuleBook } from '../../kernel/index.js';
import { isElement } from '../../toolkit/tree/elements.js';

const GROWTH = 10;
const LEAST_BUDGET = 100_000;

export interface BudgetedRules extends RuleBook {
  /** By path: what the limit `elements` is while that file is decoded. */
  budgets?: Record<string, number>;
}

export function limitsFor(path: string, limits: Limits, { budgets = {} }: BudgetedRules): Limits {
  return Object.hasOwn(budgets, path) ? { ...limits, elements: Math.min(limits.elements, budgets[path]!) } : limits;
}

/** For a document of which these are the recorded content views. */
export function budgetFor(roots: Element[]): number {
  return Math.max(LEAST_BUDGET, ...roots.map((root) => GROWTH * sizeOf(root)));
}

function sizeOf({ children }: Element): number {
  return children.reduce((size: number, child) => size + (isElement(child) ? sizeOf(child) : 0), 1);
}
