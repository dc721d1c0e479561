// <task name="Dig"/> and <task name="Build"/> are told apart by name.
import type { ContentRule, Inference } from '../../src/kernel/index.js';
import { meaningOf } from '../../src/toolkit/inferring/samples.js';
import { attribute } from '../../src/toolkit/tree/elements.js';
import { labelOf } from './shared/labels.js';
import { hasSiblings, isDistinct } from './shared/siblings.js';

export const identitiesInference: Inference = {
  name: 'identities',
  infer: (samples) =>
    samples.tags.flatMap((tag): ContentRule[] => {
      if (samples.placesOf(tag).some((place) => meaningOf(samples).identityRule(place))) return [];
      const worded = [...samples.valuesOf(tag)].filter(
        ([, values]) =>
          values.length === samples.placesOf(tag).length && values.every((value) => /^\p{L}/u.test(value)),
      );
      const label = labelOf(tag, samples);
      const isGenerated = (field: string): boolean => meaningOf(samples).isDerived(samples.placesOf(tag)[0]!, field);
      const isRepeated = samples.ends.some((tree) => samples.placesIn(tree, tag).length > 1);
      const field = [
        label ?? [],
        isRepeated && !label ? worded.map(([name]) => name).filter((name) => !isGenerated(name)) : [],
      ]
        .flat()
        .find(
          (one) =>
            isDistinct(tag, samples, ({ element }) => attribute(element, one) ?? '') &&
            (one === label || hasSiblings(tag, samples)),
        );
      return field === undefined
        ? []
        : [{ rule: 'identify', at: tag, by: [field], evidence: `no two ${tag} side by side share it` }];
    }),
};
