// <Property name="Height" flags="649">: the value lies inside, and the flags follow what was done to it.
import type { Inference, Samples } from '../../src/kernel/index.js';
import { byFields } from '../../src/toolkit/inferring/samples.js';
import { derived } from './shared/reasons.js';

/** A status that a user sets is a small number, and not on a property with a name and a type. */
const isBitField = (tag: string, values: string[], samples: Samples): boolean =>
  ['name', 'type'].every((field) => samples.valuesOf(tag).has(field)) && values.some((value) => Number(value) > 0xff);

export const propertyFlagsInference: Inference = {
  name: 'property-flags',
  infer: (samples) =>
    byFields(
      samples,
      (field, values, tag) =>
        /prop|attr/i.test(tag) &&
        values.every((value) => /^[0-9]+$/.test(value)) &&
        (/^flags$/i.test(field) || (/^status$/i.test(field) && isBitField(tag, values, samples))),
      derived('it holds the flags of a property, not its value', 'its name says so, and it holds a number'),
    ),
};
