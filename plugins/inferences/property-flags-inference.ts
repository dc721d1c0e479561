// <Property name="Height" flags="649">: the value lies inside, and the flags follow what was done to it.
import type { Inference } from '../../src/kernel/index.js';
import { byFields } from '../../src/toolkit/inferring/samples.js';
import { derived } from './shared/reasons.js';

export const propertyFlagsInference: Inference = {
  name: 'property-flags',
  infer: (samples) =>
    byFields(
      samples,
      (field, values, tag) =>
        /prop|attr/i.test(tag) && /^flags$/i.test(field) && values.every((value) => /^[0-9]+$/.test(value)),
      derived('it holds the flags of a property, not its value', 'its name says so, and it holds a number'),
    ),
};
