import type { ContentRule, Element } from '../../../kernel/index.js';
import { REWRITERS } from './rewriters.js';

export function applyRules(root: Element, rules: readonly ContentRule[]): Element {
  return rules.reduce((tree, rule) => REWRITERS[rule.rule]?.(tree, rule as never) ?? tree, root);
}
