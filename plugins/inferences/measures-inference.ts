// 96.4000000000000057 is 96.4, and duration="7200" is two hours.
import type { ContentRule, Inference } from '../../src/kernel/index.js';
import { byFields } from '../../src/toolkit/inferring/samples.js';
import { parseDecimal } from '../../src/toolkit/text/numbers.js';
import { ownText } from '../../src/toolkit/tree/elements.js';
import { TEXT } from '../../src/toolkit/tree/places.js';

const TOLERANCE = 0.0001;
const DURATION = /work|duration|^lag|time|length|delay|interval/i;
/** How long a day of work is, only a profile knows. */
const SECONDS = { second: 1, minute: 60, hour: 3600 };
const areMeasures = (values: string[]): boolean =>
  values.every((value) => parseDecimal(value) !== undefined) && values.some((value) => /\.[0-9]{5}/.test(value));

export const measuresInference: Inference = {
  name: 'measures',
  infer(samples) {
    const numeric = (at: string, fields: string[]): ContentRule => ({
      rule: 'numeric',
      at,
      fields,
      tolerance: TOLERANCE,
      evidence: 'it holds numbers with many decimals',
    });
    const inText = samples.tags.filter((tag) =>
      areMeasures(samples.placesOf(tag).map(({ element }) => ownText(element))),
    );
    return [
      ...byFields(samples, (_, values) => areMeasures(values), numeric),
      ...inText.map((tag) => numeric(tag, [TEXT])),
      ...byFields(
        samples,
        (field, values) =>
          DURATION.test(field) && values.every((value) => Number(value) % 60 === 0) && values.some(Number),
        (at, fields) => ({ rule: 'unit', at, fields, units: SECONDS, evidence: 'it holds whole minutes, in seconds' }),
      ),
    ];
  },
};
