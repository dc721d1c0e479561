import type { ContentRule } from '../../../kernel/index.js';
import { counts, propertyFlags, stampedTexts, stamps, volatileValues } from './bookkeeping.js';
import { copies } from './copies.js';
import { identities, orders } from './identities.js';
import { keysAndReferences } from './keys.js';
import { choices, measures } from './leeway.js';
import { settingsOfUse } from './own-files.js';
import { records, typeMarks } from './records.js';
import { Samples, type Inference, type Saves } from './samples.js';
import { entryReferences, previews } from './side-entries.js';
import { viewStateElements, viewStateFields } from './view-state.js';

/** Each sees the saves as those before it leave them. */
const INFERENCES: Inference[] = [
  previews,
  entryReferences,
  viewStateElements,
  typeMarks,
  records,
  viewStateFields,
  counts,
  propertyFlags,
  stamps,
  stampedTexts,
  keysAndReferences,
  measures,
  identities,
  volatileValues,
  copies,
  orders,
  settingsOfUse,
  choices,
];

/** Rules for a document that no profile knows, from its saves alone, which are under the `known` rules already. */
export function inferRules(saves: Saves, known: ContentRule[]): ContentRule[] {
  const samples = INFERENCES.reduce((current, infer) => current.under(infer(current)), new Samples(saves, known));
  return joined(samples.rules.slice(known.length));
}

/** Each rule that rewrites costs a walk of the tree, so neighbours that differ only in where they hold become one. */
function joined(rules: ContentRule[]): ContentRule[] {
  const saying = (rule: ContentRule | undefined): string => JSON.stringify({ ...rule, at: undefined });
  return rules.reduce<ContentRule[]>((kept, rule) => {
    const last = kept.at(-1);
    if (!last || saying(last) !== saying(rule)) return [...kept, rule];
    return [...kept.slice(0, -1), { ...last, at: [last.at, rule.at].flat() }];
  }, []);
}
