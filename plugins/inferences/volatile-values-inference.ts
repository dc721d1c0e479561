// Every ItemID changes on every save, even one with no edit.
import type { ContentRule, Inference, Place, TreeDifference } from '../../src/kernel/index.js';
import { isMachineMade, patternOf } from '../../src/toolkit/inferring/machine-made.js';
import { isUuid } from '../../src/toolkit/meaning/noise/index.js';
import { isPlain } from '../../src/toolkit/tree/naming/showing-setting.js';
import { namesKey, namesStamp } from '../../src/toolkit/tree/naming/vocabulary.js';
import { TEXT } from '../../src/toolkit/tree/places.js';
import { derived } from './shared/reasons.js';

/** What a save with no edit changes, and what the edit changed that no user types. */
export const volatileValuesInference: Inference = {
  name: 'volatile-values',
  infer(samples) {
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
  },
};

function rulesFor(differences: TreeDifference[], evidence: string): ContentRule[] {
  const rules = differences.flatMap((one): ContentRule[] => {
    if (one.kind !== 'value' || !(one.field === TEXT || isPlain(one.field))) return [];
    const at = patternOf(one.after, one.field);
    return at === undefined ? [] : [derived('it changes on any save', evidence)(at, [one.field])];
  });
  return [...new Map(rules.map((rule) => [JSON.stringify(rule), rule])).values()];
}
