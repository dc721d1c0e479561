// <date-entered>2026-01-02 10:00:00</date-entered> and <count-data>12</count-data> are kept up by the application.
import type { Inference } from '../../src/kernel/index.js';
import { looksLikeTime } from '../../src/toolkit/meaning/noise/index.js';
import { childElements, wholeText } from '../../src/toolkit/tree/elements.js';
import { wordsOf } from '../../src/toolkit/tree/naming/index.js';
import { namesStamp } from '../../src/toolkit/tree/naming/vocabulary.js';
import { TEXT } from '../../src/toolkit/tree/places.js';
import { LONGEST_STAMP } from './shared/reasons.js';

export const stampedTextsInference: Inference = {
  name: 'stamped-texts',
  infer: (samples) =>
    samples.tags.flatMap((tag) => {
      const texts = (name: string): string[] =>
        samples
          .placesOf(name)
          .flatMap(
            ({ element }) =>
              [wholeText(element), ...Object.values(childElements(element).length ? {} : element.attributes)].find(
                Boolean,
              ) ?? [],
          );
      const isStamp =
        namesStamp(tag) &&
        texts(tag).every((text) => text.length <= LONGEST_STAMP && (looksLikeTime(text) || /^[0-9]+$/.test(text)));
      const isCount =
        wordsOf(tag).includes('count') && wordsOf(tag).length > 1 && texts(tag).every((text) => /^[0-9]+$/.test(text));
      if (texts(tag).length === 0 || !(isStamp || isCount)) return [];
      return [
        {
          rule: 'derived',
          at: [tag, `${tag}/*`],
          fields: isStamp ? [TEXT, '*'] : [TEXT],
          reason: 'the application keeps it up',
          evidence: 'its name says so, and it holds a time or a number',
        },
      ];
    }),
};
