// The demonstration's new bullet has no link and no comment, so an attempt's may have none.
import type { Place, TreeDifference } from '../../../kernel/index.js';
import { childPlaces, placesUnder } from '../../tree/places.js';
import { isRun } from '../../tree/runs.js';
import { Meaning } from '../comparison/meaning.js';
import { isAppearanceAt } from '../guarding/appearance.js';

const OFF = /^(?:|false|none|0)$/;

/** A field or a part of a new member. */
export interface Extra {
  place: Place;
  /** Undefined for the part as a whole. */
  field?: string;
  /** `TAG`, or `TAG@FIELD`. */
  name: string;
}

/** What the new members with these tags carry that none of the demonstration's new members does, and no rule leaves free. */
export function extrasIn(
  attempt: readonly TreeDifference[],
  shown: readonly TreeDifference[],
  tags: readonly string[],
  meaning: Meaning,
): Extra[] {
  const newIn = (differences: readonly TreeDifference[]): Place[] =>
    differences.flatMap((one) => (one.kind === 'added' ? one.member : []));
  const known = new Set(
    newIn(shown)
      .flatMap((member) => placesUnder(member))
      .flatMap(({ element }) => [
        element.name,
        ...Object.keys(element.attributes).map((field) => `${element.name}@${field}`),
      ]),
  );
  const extrasOf = (place: Place): Extra[] => {
    const { name, attributes } = place.element;
    if (!known.has(name) && !isRun(place.element)) return isOptional(place, meaning) ? [] : [{ place, name }];
    const own = Object.entries(attributes)
      .filter(([field, value]) => !known.has(`${name}@${field}`) && !OFF.test(value) && !isFree(place, field, meaning))
      .map(([field]) => ({ place, field, name: `${name}@${field}` }));
    return [...own, ...childPlaces(place).flatMap(extrasOf)];
  };
  return newIn(attempt)
    .filter(({ element }) => tags.includes(element.name))
    .flatMap(extrasOf);
}

function isOptional(place: Place, meaning: Meaning): boolean {
  return isAppearanceAt(place, meaning) || meaning.rulesAt('optional', place).length > 0;
}

/** Looks are free here, and `plain_to_see` holds them to what can be seen. */
function isFree(place: Place, field: string, meaning: Meaning): boolean {
  return (
    meaning.isDerived(place, field) ||
    meaning.fieldRule('open', place, field) !== undefined ||
    isAppearanceAt(place, meaning, field) ||
    meaning.rulesAt('filled_in', place).some(({ fields }) => fields.includes(field)) ||
    meaning.rulesAt('visibility', place).some(({ ground, ranges = {} }) => ground === field || field in ranges)
  );
}
