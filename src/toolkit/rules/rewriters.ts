import type { ContentRule, Element, RuleOf } from '../../kernel/index.js';

type Rewriters = { [Name in ContentRule['rule']]?: (root: Element, rule: RuleOf<Name>) => Element };

/** The rules that change the tree. The others are read where trees are compared or drafted from. */
export const REWRITERS: Rewriters = {};
