// <Objects Count="10"> follows the length of its list.
import type { Inference } from '../../src/kernel/index.js';
import { byFields } from '../../src/toolkit/inferring/samples.js';
import { attribute, childElements } from '../../src/toolkit/tree/elements.js';
import { derived } from './shared/reasons.js';

export const countsInference: Inference = {
  name: 'counts',
  infer: (samples) =>
    byFields(
      samples,
      (field, _, tag) =>
        /count$|^(?:size|length)$/i.test(field) &&
        samples.placesOf(tag).every(({ element }) => {
          const tags = childElements(element).map(({ name }) => name);
          const sizes = [0, tags.length, ...new Set(tags)].map((one) =>
            typeof one === 'number' ? one : tags.filter((name) => name === one).length,
          );
          return sizes.includes(Number(attribute(element, field) ?? 0));
        }),
      derived('it counts the members', 'it always equals their number'),
    ),
};
