// <Camera settings="…"/> says how the document was shown.
import type { ContentRule, Inference, Place, Samples } from '../../src/kernel/index.js';
import { holdsStampedDate } from '../../src/toolkit/meaning/noise/index.js';
import { matchesPattern } from '../../src/toolkit/meaning/rules/pattern.js';
import { childElements, descendants } from '../../src/toolkit/tree/elements.js';
import { SETTINGS, showingSetting } from '../../src/toolkit/tree/naming/showing-setting.js';
import { namesStamp } from '../../src/toolkit/tree/naming/vocabulary.js';
import { WHY } from './shared/reasons.js';
import { namesShowing, USUAL_VIEW_STATE } from '../../src/toolkit/tree/naming/view-state-words.js';

const LARGEST = 40;

/** Elements go only if the edit is still seen without them, since a view setting may be the task. */
export const viewStateElementsInference: Inference = {
  name: 'view-state-elements',
  infer(samples) {
    const unseen = USUAL_VIEW_STATE.tags.filter((tag) => !samples.tags.includes(tag));
    const patterns = [...new Set(samples.tags.flatMap((tag) => patternsFor(tag, samples)))].filter(
      (at) => !isChangedSetting(at, samples),
    );
    const rules = [...patterns, unseen]
      .filter((at) => at.length > 0)
      .map((at): ContentRule => ({ rule: 'drop', at, ...WHY }));
    if (patterns.length === 0) return rules;
    if (samples.differences().length === 0 || samples.under(rules).differences().length > 0) return rules;
    return rules.filter((rule) => samples.under([rule]).differences().length === samples.differences().length);
  },
};

function patternsFor(tag: string, samples: Samples): string[] {
  const places = samples.placesOf(tag).filter(({ parent }) => parent);
  const isSmall = ({ element }: Place): boolean => descendants(element).length <= LARGEST;
  const isOnlyOne = samples.ends.every((tree) => samples.placesIn(tree, tag).length <= 1);
  if (places.length === 0) return [];
  if (namesShowing(tag) && isOnlyOne && places.every(isSmall)) return [tag];
  if (namesStamp(tag) && places.every(({ element }) => holdsStampedDate(element))) return [tag];
  return places.flatMap((place) => {
    const setting = showingSetting(place);
    return setting && (isSmall(place) || SETTINGS.test(place.element.attributes.name ?? '')) ? setting : [];
  });
}

/** A single setting that the edit changed may be part of the task, which only the prompt can tell. */
function isChangedSetting(pattern: string, samples: Samples): boolean {
  return samples.differences().some((one) => {
    const place = one.kind === 'added' ? one.member : one.after;
    return pattern.includes('[') && childElements(place.element).length === 0 && matchesPattern(pattern, place);
  });
}
