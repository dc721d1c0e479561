// 96.4000000000000057 is 96.4, and where a new frame stands is its author's choice.
import { parseDecimal } from '../../../toolkit/text/numbers.js';
import { TEXT } from '../../../toolkit/tree/places.js';
import type { ContentRule } from '../../../kernel/index.js';
import { attribute, ownText } from '../../../toolkit/tree/elements.js';
import { byFields, isPlain, type Inference } from './samples.js';
import { namesChoice } from '../../../toolkit/tree/naming/vocabulary.js';

const TOLERANCE = 0.0001;
const DURATION = /work|duration|^lag|time|length|delay|interval/i;
/** A working day of eight hours, then a whole one, as seconds. */
const SECONDS = { second: 1, minute: 60, hour: 3600, day: 28_800, week: 144_000 };

const areMeasures = (values: string[]): boolean =>
  values.every((value) => parseDecimal(value) !== undefined) && values.some((value) => /\.[0-9]{5}/.test(value));

export const measures: Inference = (samples) => {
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
      (field, values) => DURATION.test(field) && values.every((value) => Number(value) % 60 === 0),
      (at, fields) => ({ rule: 'unit', at, fields, units: SECONDS, evidence: 'it holds whole minutes, in seconds' }),
    ),
  ];
};

export const choices: Inference = (samples) => {
  const open = (at: string | string[], fields: string[]): ContentRule => ({
    rule: 'open',
    at,
    fields,
    evidence: 'it names a name, a place, a size or a style',
  });
  const isProperty = (tag: string): boolean =>
    samples.placesOf(tag).some((place) => (place.parent?.element.children.length ?? 0) > 1) &&
    /prop|attr|param|setting|option|^key$|field/i.test(tag);
  // <Property name="Height"><Float value="6"/></Property>: the name is the field's, and the value is chosen.
  const properties = samples.tags
    .filter(isProperty)
    .flatMap((tag) =>
      [...new Set(samples.placesOf(tag).map(({ element }) => attribute(element, 'name') ?? ''))]
        .filter((name) => isPlain(name) && namesChoice(name))
        .map((name) => `${tag}[@name=${name}]`),
    );
  return [
    ...byFields(
      samples,
      (field, _, tag) =>
        (namesChoice(field) || field === 'id') &&
        !(field === 'name' && (isProperty(tag) || tag === 'group')) &&
        !samples.rules.some((rule) => rule.rule === 'refers' && rule.at === tag && rule.fields.includes(field)),
      open,
    ),
    ...(properties.length
      ? [
          open(properties, [TEXT, 'value']),
          open(
            properties.map((at) => `${at}/*`),
            ['value', TEXT],
          ),
        ]
      : []),
  ];
};
