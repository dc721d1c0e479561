// <id type="guid">…</id>: a type that is the same on every such value says nothing.
import type { Inference } from '../../src/kernel/index.js';
import { byFields } from '../../src/toolkit/inferring/samples.js';
import { ownText } from '../../src/toolkit/tree/elements.js';
import { localName } from '../../src/toolkit/tree/naming/index.js';

export const typeMarksInference: Inference = {
  name: 'type-marks',
  infer: (samples) =>
    byFields(
      samples,
      (field, values, tag) =>
        localName(field) === 'type' &&
        values.length > 1 &&
        new Set(values).size === 1 &&
        samples.placesOf(tag).every(({ element }) => ownText(element) && Object.keys(element.attributes).length === 1),
      (at, fields) => ({ rule: 'drop', at, fields, evidence: 'it is the same on every such value' }),
    ),
};
