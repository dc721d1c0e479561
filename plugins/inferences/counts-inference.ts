// <Objects Count="10"> follows the length of its list.
import type { Inference } from '../../src/kernel/index.js';
import { byFields } from '../../src/toolkit/inferring/samples.js';
import { attribute, childElements } from '../../src/toolkit/tree/elements.js';
import { wordsOf } from '../../src/toolkit/tree/naming/index.js';
import { derived } from './shared/reasons.js';

/** `Closed_account` and `discount` count nothing, though `FaceCount` does. */
const namesCount = (field: string): boolean =>
  /(?<!^ac|^dis|^subac)count$/.test(wordsOf(field).at(-1) ?? '') || /^(?:size|length)$/i.test(field);

export const countsInference: Inference = {
  name: 'counts',
  infer: (samples) =>
    byFields(
      samples,
      (field, _, tag) =>
        namesCount(field) &&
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
