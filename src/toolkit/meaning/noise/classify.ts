import type { ChangePlace, NoiseClassifier, NoiseRule } from '../../../kernel/index.js';
import { byName } from '../../remembering.js';
import { matchesAnyWildcard } from '../../text/wildcards.js';

/** The first classifier that takes the change for noise. */
export function classifyNoise(
  classifiers: readonly NoiseClassifier[],
  place: ChangePlace,
): NoiseClassifier | undefined {
  return classifiers.find((classifier) => classifier.matches(place));
}

/** Whether the place has a value, and each end that has one passes the test. */
export function everyValue({ before, after }: ChangePlace, test: (value: string) => boolean): boolean {
  if (before === undefined) return after !== undefined && test(after);
  return test(before) && (after === undefined || test(after));
}

export function ruleClassifier(name: string, { note, reason, ...conditions }: NoiseRule): NoiseClassifier {
  const [isEntry, isTag, isAttribute] = [conditions.entries, conditions.within, conditions.attributes].map(
    (patterns) => patterns && byName((text) => matchesAnyWildcard(patterns, text)),
  );
  return {
    name,
    note,
    reason,
    matches: ({ entry, trail, attribute }) =>
      (!isEntry || (entry !== undefined && isEntry(entry))) &&
      (!isAttribute || (attribute !== undefined && isAttribute(attribute))) &&
      (!isTag || trail.some((element) => isTag(element.name))),
  };
}
