// <Camera settings="…"/> and <layer selected="true"> say how the document was shown.
import type { ContentRule, Place } from '../../../kernel/index.js';
import { holdsStampedDate } from '../../../toolkit/meaning/noise/index.js';
import { matchesPattern } from '../../../toolkit/meaning/rules/pattern.js';
import { childElements, descendants } from '../../../toolkit/tree/elements.js';
import { SETTINGS, showingSetting } from '../../../toolkit/tree/naming/showing-setting.js';
import { namesShowing, namesStamp } from '../../../toolkit/tree/naming/vocabulary.js';
import { byFields, type Inference, type Samples } from './samples.js';

const LARGEST = 40;
const WHY = { reason: 'it records how the document was shown or saved', evidence: 'its name says so' };
/** Applications write these only once the view differs from the default, so a recording may show none of them. */
const USUAL_FIELDS = ['selected', 'expanded', 'collapsed', 'zoom', 'Zoom'];
const USUAL_TAGS = ['zoom', 'Zoom', 'layoutMode', 'viewMode', 'selection', 'Selection'];

/** Elements go only if the edit is still seen without them, since a view setting may be the task. */
export const viewStateElements: Inference = (samples) => {
  const unseen = USUAL_TAGS.filter((tag) => !samples.tags.includes(tag));
  const patterns = [...new Set(samples.tags.flatMap((tag) => patternsFor(tag, samples)))].filter(
    (at) => !isChangedSetting(at, samples),
  );
  const rules = [...patterns, unseen]
    .filter((at) => at.length > 0)
    .map((at): ContentRule => ({ rule: 'drop', at, ...WHY }));
  if (samples.differences().length === 0 || samples.under(rules).differences().length > 0) return rules;
  return rules.filter((rule) => samples.under([rule]).differences().length === samples.differences().length);
};

export const viewStateFields: Inference = (samples) => [
  { rule: 'derived', at: '*', fields: USUAL_FIELDS, ...WHY },
  ...byFields(
    samples,
    (field) => namesShowing(field) && !USUAL_FIELDS.includes(field),
    (at, fields) => ({ rule: 'derived', at, fields, ...WHY }),
  ),
];

function patternsFor(tag: string, samples: Samples): string[] {
  const places = samples.placesOf(tag).filter(({ parent }) => parent);
  const isSmall = ({ element }: Place): boolean => descendants(element).length <= LARGEST;
  const isOnlyOne = samples.ends.every((tree) => samples.placesIn(tree, tag).length <= 1);
  if (places.length === 0) return [];
  if (namesShowing(tag) && isOnlyOne && places.every(isSmall)) return [tag];
  if (namesStamp(tag) && places.every(({ element }) => holdsStampedDate(element))) return [tag];
  return places.flatMap((place) =>
    isSmall(place) || SETTINGS.test(place.element.attributes.name ?? '') ? (showingSetting(place) ?? []) : [],
  );
}

/** A single setting that the edit changed may be part of the task, which only the prompt can tell. */
function isChangedSetting(pattern: string, samples: Samples): boolean {
  return samples.differences().some((one) => {
    const place = one.kind === 'added' ? one.member : one.after;
    return pattern.includes('[') && childElements(place.element).length === 0 && matchesPattern(pattern, place);
  });
}
