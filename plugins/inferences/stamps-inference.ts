// <note modified="1767000000"> follows the clock.
import type { Inference } from '../../src/kernel/index.js';
import { byFields } from '../../src/toolkit/inferring/samples.js';
import { isGeneratedId } from '../../src/toolkit/tree/naming/index.js';
import { namesStamp } from '../../src/toolkit/tree/naming/vocabulary.js';
import { derived, LONGEST_STAMP } from './shared/reasons.js';

export const stampsInference: Inference = {
  name: 'stamps',
  infer: (samples) =>
    byFields(
      samples,
      (field, values) =>
        (namesStamp(field) && values.every((value) => /^$|[0-9]/.test(value) && value.length <= LONGEST_STAMP)) ||
        (isGeneratedId(field) && values.every((value) => /^[0-9]{7,}$/.test(value))),
      derived('the application stamps it', 'its name says so, and it holds a time or a number'),
    ),
};
