// Tasks are told apart by name, and where one of a list of links or records stands means nothing.
import type { ContentRule, Element } from '../../../kernel/index.js';
import { comparedFields, fingerprint } from '../../../toolkit/meaning/comparison/fingerprint.js';
import { attribute } from '../../../toolkit/tree/elements.js';
import { keyOf, TEXT, type Place } from '../../../toolkit/tree/places.js';
import { labelOf } from './keys.js';
import type { Inference, Samples } from './samples.js';
import { namesKey } from '../../../toolkit/tree/naming/vocabulary.js';

export const identities: Inference = (samples) =>
  samples.tags.flatMap((tag): ContentRule[] => {
    if (samples.placesOf(tag).some((place) => samples.meaning.identityRule(place))) return [];
    const worded = [...samples.valuesOf(tag)].filter(
      ([, values]) => values.length === samples.placesOf(tag).length && values.every((value) => /^\p{L}/u.test(value)),
    );
    const label = labelOf(tag, samples);
    const isGenerated = (field: string): boolean => samples.meaning.isDerived(samples.placesOf(tag)[0]!, field);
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
  });

/** Order counts for text, for members that repeat, and wherever changing it is all that the edit did. */
export const orders: Inference = (samples) => {
  const differences = samples.differences();
  const reordered = new Set(
    differences.flatMap((one) => (one.kind === 'order' ? one.members.map(([member]) => member.element.name) : [])),
  );
  const tags = samples.tags.filter((tag) => {
    const places = samples.placesOf(tag);
    const fieldsOf = (place: Place): [string, string][] =>
      comparedFields(place, samples.meaning).filter(([field]) => field !== TEXT);
    // A member with a key of its own is a thing, not a step in a sequence, so all that it holds tells it apart.
    const hasKey = (place: Place): boolean =>
      Object.keys(place.element.attributes).some((field) => namesKey(field) && samples.meaning.isDerived(place, field));
    const isRecord = places.every(
      (place) =>
        place.parent && !samples.meaning.isUnordered(place) && fieldsOf(place).length > 0 && !holdsRuns(place.element),
    );
    return (
      isRecord &&
      !reordered.has(tag) &&
      hasSiblings(tag, samples) &&
      isDistinct(tag, samples, (place) =>
        hasKey(place) ? fingerprint(place, samples.meaning) : JSON.stringify(fieldsOf(place)),
      )
    );
  });
  return tags.length
    ? [
        {
          rule: 'unordered',
          at: tags,
          reason: 'a member that is edited or made again may move',
          evidence: 'each is told apart by its fields, and the edit moved none',
        },
      ]
    : [];
};

function holdsRuns(element: Element): boolean {
  return element.name === 'run' || element.children.some((child) => typeof child !== 'string' && child.name === 'run');
}

function hasSiblings(tag: string, samples: Samples): boolean {
  return !isDistinct(tag, samples, () => '');
}

/** No two members of the tag that share a parent have the same key. */
function isDistinct(tag: string, samples: Samples, keyFor: (place: Place) => string): boolean {
  return samples.ends.every((tree) => {
    const keys = samples
      .placesIn(tree, tag)
      .map((place) => `${place.parent ? keyOf(place.parent) : ''} ${keyFor(place)}`);
    return new Set(keys).size === keys.length;
  });
}
