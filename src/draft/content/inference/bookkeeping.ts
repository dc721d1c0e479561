// Count="10" follows the list, LastModified follows the clock, and every ItemID changes on every save.
import type { ContentRule } from '../../../kernel/index.js';
import type { TreeDifference } from '../../../toolkit/meaning/comparison/compare-trees.js';
import { attribute, childElements, wholeText } from '../../../toolkit/tree/elements.js';
import { isGeneratedId, wordsOf } from '../../../toolkit/tree/naming/index.js';
import { isEpochTime, isUuid, looksLikeTime } from '../../../toolkit/meaning/noise/index.js';
import { TEXT, type Place } from '../../../toolkit/tree/places.js';
import { byFields, isPlain, type Inference } from './samples.js';
import { namesKey, namesStamp } from '../../../toolkit/tree/naming/vocabulary.js';

const LONGEST_STAMP = 64;

const derived =
  (reason: string, evidence: string) =>
  (at: string, fields: string[]): ContentRule => ({ rule: 'derived', at, fields, reason, evidence });

export const counts: Inference = (samples) =>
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
  );

/** <Property name="Height" status="649">: the value lies inside, and the flags follow what was done to it. */
export const propertyFlags: Inference = (samples) =>
  byFields(
    samples,
    (field, values, tag) =>
      /prop|attr/i.test(tag) && /^(?:status|flags)$/i.test(field) && values.every((value) => /^[0-9]+$/.test(value)),
    derived('it holds the flags of a property, not its value', 'its name says so, and it holds a number'),
  );

/** <date-entered><date>2026-01-02 10:00:00</date></date-entered>, and <count-data>12</count-data>. */
export const stampedTexts: Inference = (samples) =>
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
  });

export const stamps: Inference = (samples) =>
  byFields(
    samples,
    (field, values) =>
      (namesStamp(field) && values.every((value) => /^$|[0-9]/.test(value) && value.length <= LONGEST_STAMP)) ||
      (isGeneratedId(field) && values.every((value) => /^[0-9]{7,}$/.test(value))),
    derived('the application stamps it', 'its name says so, and it holds a time or a number'),
  );

export const isMachineMade = (value = ''): boolean => isUuid(value) || isEpochTime(value) || looksLikeTime(value);

/** What a save with no edit changes, and what the edit changed that no user types. */
export const volatileValues: Inference = (samples) => {
  const isOnlyOne = (place: Place): boolean => samples.placesIn(samples.saves.end, place.element.name).length === 1;
  const isStamp = (one: TreeDifference): boolean =>
    one.kind === 'value' &&
    isMachineMade(one.was) &&
    isMachineMade(one.is) &&
    (isOnlyOne(one.after) ||
      [one.after, one.after.parent].some((place) => namesStamp(place?.element.attributes.name ?? '')) ||
      (namesKey(one.field) && isUuid(one.is ?? '')));
  return [
    ...rulesFor(
      samples.saves.resaved.flatMap((save) => samples.differences(save)),
      'it differs between the seed and a save with no edit',
    ),
    ...rulesFor(samples.differences().filter(isStamp), 'the edit replaced one time or UUID by another'),
  ];
};

function rulesFor(differences: TreeDifference[], evidence: string): ContentRule[] {
  const rules = differences.flatMap((one): ContentRule[] => {
    if (one.kind !== 'value' || !(one.field === TEXT || isPlain(one.field))) return [];
    const at = patternOf(one.after, one.field);
    return at === undefined ? [] : [derived('it changes on any save', evidence)(at, [one.field])];
  });
  return [...new Map(rules.map((rule) => [JSON.stringify(rule), rule])).values()];
}

/** A field called `value` means something else in each property, so the property's name is part of the pattern. */
export function patternOf(place: Place, field: string): string | undefined {
  const step = ({ element }: Place): string | undefined => {
    const key = ['name', 'key'].find((one) => isPlain(attribute(element, one) ?? ''));
    return key && `${element.name}[@${key}=${attribute(element, key)}]`;
  };
  const { name } = place.element;
  if (!isPlain(name)) return undefined;
  if (field !== TEXT && field !== 'value') return name;
  return step(place) ?? (place.parent ? `${step(place.parent) ?? place.parent.element.name}/${name}` : name);
}
