import type { ContentRule, Element, RuleOf } from '../../../kernel/index.js';
import { collapse } from './collapse.js';
import { drop } from './drop.js';
import { field } from './field.js';
import { inherit } from './inherit.js';
import { ranked } from './ranked.js';
import { refers } from './refers.js';
import { rename } from './rename.js';
import { replace } from './replace.js';
import { rewrite, withAttributes } from './rewrite.js';
import { runs } from './runs.js';
import { signless } from './signless.js';
import { unpack } from './unpack.js';

type Rewriters = { [Name in ContentRule['rule']]?: (root: Element, rule: RuleOf<Name>) => Element };

/** The rules that change the tree. The others are read where trees are compared or drafted from. */
export const REWRITERS: Rewriters = {
  default: (root, { at, values }) =>
    rewrite(root, at, (element) => [
      withAttributes(element, [...Object.entries(values), ...Object.entries(element.attributes)]),
    ]),
  derived: (root, rule) => (rule.fields ? root : drop(root, rule)),
  drop,
  field,
  inherit,
  ranked,
  refers,
  rename,
  replace,
  runs,
  signless,
  unordered: (root, rule) => (rule.collapse ? collapse(root, rule) : root),
  unpack,
  unwrap: (root, { at }) => rewrite(root, at, (element) => element.children),
};
