// Where one of a list of links or records stands means nothing.
import type { Element, Inference, Place } from '../../src/kernel/index.js';
import { meaningOf } from '../../src/toolkit/inferring/samples.js';
import { boxOf } from '../../src/toolkit/meaning/comparison/boxes.js';
import { comparedFields, fingerprint } from '../../src/toolkit/meaning/comparison/fingerprint.js';
import { namesKey } from '../../src/toolkit/tree/naming/vocabulary.js';
import { TEXT } from '../../src/toolkit/tree/places.js';
import { hasSiblings, isDistinct } from './shared/siblings.js';

/** Order counts for text, for shapes, for members that repeat, and wherever changing it is all that the edit did. */
export const ordersInference: Inference = {
  name: 'orders',
  infer(samples) {
    const differences = samples.differences();
    const reordered = new Set(
      differences.flatMap((one) => (one.kind === 'order' ? one.members.map(([member]) => member.element.name) : [])),
    );
    const tags = samples.tags.filter((tag) => {
      const places = samples.placesOf(tag);
      const fieldsOf = (place: Place): [string, string][] =>
        comparedFields(place, meaningOf(samples)).filter(([field]) => field !== TEXT);
      // A member with a key of its own is a thing, not a step in a sequence, so all that it holds tells it apart.
      const hasKey = (place: Place): boolean =>
        Object.keys(place.element.attributes).some(
          (field) => namesKey(field) && meaningOf(samples).isDerived(place, field),
        );
      const isRecord = places.every(
        (place) =>
          place.parent &&
          !meaningOf(samples).isUnordered(place) &&
          fieldsOf(place).length > 0 &&
          !holdsRuns(place.element),
      );
      return (
        isRecord &&
        !places.every((place) => boxOf(place, meaningOf(samples))) &&
        !reordered.has(tag) &&
        hasSiblings(tag, samples) &&
        isDistinct(tag, samples, (place) =>
          hasKey(place) ? fingerprint(place, meaningOf(samples)) : JSON.stringify(fieldsOf(place)),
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
  },
};

function holdsRuns(element: Element): boolean {
  return element.name === 'run' || element.children.some((child) => typeof child !== 'string' && child.name === 'run');
}
