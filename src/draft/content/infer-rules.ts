import type { ContentRule, Inference, Samples, Saves } from '../../kernel/index.js';
import { SurveyedSamples } from '../../toolkit/inferring/samples.js';

/** Rules for a document that no profile knows, from its saves alone, which are under the `known` rules already. */
export function inferRules(inferences: readonly Inference[], saves: Saves, known: ContentRule[]): ContentRule[] {
  const samples = inferences.reduce<Samples>(
    (current, inference) => current.under(inference.infer(current)),
    new SurveyedSamples(saves, known),
  );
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
