// <Camera settings="…"/> and <layer selected="true"/> say how the document was shown.
import type { ContentRule } from '../../kernel/index.js';
import { descendants } from '../../toolkit/elements.js';
import { wordsOf } from '../../toolkit/naming/index.js';
import { holdsStampedDate } from '../../toolkit/noise/index.js';
import type { Place } from '../../toolkit/places.js';
import { byFields, isPlain, type Inference, type Samples } from './samples.js';
import { namesShowing, namesStamp } from './vocabulary.js';

const LARGEST = 40;
const REASON = 'it records how the document was shown or saved';

/** Elements go only if the edit is still seen without them, since a view setting may be the task. */
export const viewStateElements: Inference = (samples) => {
  const rules = [...new Set(samples.tags.flatMap((tag) => patternsFor(tag, samples)))].map((at): ContentRule => ({
    rule: 'drop',
    at,
    reason: REASON,
    evidence: 'its name says so',
  }));
  if (samples.differences().length === 0 || samples.under(rules).differences().length > 0) return rules;
  return rules.filter((rule) => samples.under([rule]).differences().length === samples.differences().length);
};

export const viewStateFields: Inference = (samples) =>
  byFields(
    samples,
    (field) => namesShowing(field),
    (at, fields) => ({ rule: 'derived', at, fields, reason: REASON, evidence: 'its name says so' }),
  );

function patternsFor(tag: string, samples: Samples): string[] {
  const places = samples.placesOf(tag).filter(({ parent }) => parent);
  const isSmall = ({ element }: Place): boolean => descendants(element).length <= LARGEST;
  const isOnlyOne = samples.ends.every((tree) => samples.placesIn(tree, tag).length <= 1);
  if (places.length === 0) return [];
  if (namesShowing(tag) && isOnlyOne && places.every(isSmall)) return [tag];
  if (namesStamp(tag) && places.every(({ element }) => holdsStampedDate(element))) return [tag];
  // A setting is named by an attribute: <key name="window-width">, <property name="kdenlive:zoom">.
  return places.flatMap((place) => {
    const isSetting = place.element.children.length <= 1 || tag === 'group';
    const key = ['name', 'key'].find((one) => isPlain(place.element.attributes[one] ?? ''));
    const name = (key && place.element.attributes[key]) ?? '';
    const isToken =
      !name.includes(' ') && (wordsOf(name).length > 1 || /^(?:key|group|number|string|boolean|array)$/.test(tag));
    return isSetting && isToken && namesShowing(name) && isSmall(place) ? [`${tag}[@${key}=${name}]`] : [];
  });
}
