// <note modified="1767000000"> follows the clock.
import type { Inference, Samples } from '../../src/kernel/index.js';
import { byFields } from '../../src/toolkit/inferring/samples.js';
import { isGeneratedId } from '../../src/toolkit/tree/naming/index.js';
import { namesStamp } from '../../src/toolkit/tree/naming/vocabulary.js';
import { derived, LONGEST_STAMP } from './shared/reasons.js';

export const stampsInference: Inference = {
  name: 'stamps',
  infer: (samples) =>
    byFields(
      samples,
      (field, values, tag) =>
        (namesStamp(field) &&
          !isPartsVersion(tag, values, samples) &&
          values.every((value) => /^$|[0-9]/.test(value) && value.length <= LONGEST_STAMP)) ||
        (isGeneratedId(field) && values.every((value) => /^[0-9]{7,}$/.test(value))),
      derived('the application stamps it', 'its name says so, and it holds a time or a number'),
    ),
};

/** An application stamps its version once. `rev="1.10"` on one of many parts is that part's own. */
function isPartsVersion(tag: string, values: string[], samples: Samples): boolean {
  return (
    samples.placesIn(samples.saves.end, tag).length > 1 && values.some((value) => /^\d{1,3}(?:\.\d{1,3})+$/.test(value))
  );
}
